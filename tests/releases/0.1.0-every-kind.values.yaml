# What release 0.1.0 showed of the game saved beside this. See test_every_kind.py.
results: 521
private: 42
players: [Ana, Ben, Cat, Dev, Eli, Flo, Gus, Hal, Ivy, Jon, Kim, Pia, Lee, Oli, Ned, Rex, Zoe]

kinds:
  actions:
    [AddAdpsNpc, AddGear, AddNpcs, AddSheet, Aim, AnswerRoll, ApproveSheet, AskForRoll, AskUndo,
     Assist, Attack, AutoTake, AwardExperience, AwardSceneXp, AwardStunt, BuyOut, BuyTrait,
     BuyTraits, CancelRoll, ChooseDefense, ChooseDice, ChooseStuntReward, Claim, ClearStress,
     CloseRoll, Conceal, ConfirmDeath, Coordinate, Defend, DefensiveStunt, DefyVirtue, Diagnose,
     DropChallenge, DropProject, EditAdpsNpc, EditAdpsSheet, EndBattle, EndExposure, EndScene,
     ExchangeSlip, Expose, Fall, FixCombatant, Gain, Go, Guard, Heal, HealStress, HelpAlly, Hide,
     Hinder, Hurt, ImportCharacter, Inactive, JoinBattle, JoinScene, Leap, LeaveBattle, LeaveScene,
     LendTokens, Lift, LowerLegend, MakeRoll, Miscellaneous, Modify, Move, NewStory, Nudge,
     OpposeAdps, PassTime, Peer, Protect, Prove, PublishLog, RaiseAttribute, RecordRow, Reload,
     RemoveGear, RemoveModifier, RemovePower, Repair, RerollMiss, ResistMindPower, RollAdps,
     RollOff, RollUnder, RollWod, SavePool, SetHouseRules, SetPoints, SetTraits, Sign, Skip, Spend,
     Stabilize, Stanch, StartBattle, StartProject, StartScene, Take, TakePregen, TakeStress,
     Transfer, Traverse, TreatAilment, TurnBack, Unhinder, UsePower, Wear, Wield,
     WithdrawChallenges, WithdrawFromRoll, WorkOnProject, Wrestle]
  events:
    [AdpsEdited, AdpsRolled, Afflicted, Attacked, BackgroundSet, Damaged, Diagnosed, DiceChosen,
     ExperienceChanged, GmRolled, HealthChanged, Landed, Leapt, Lifted, Modified, Note,
     PointsChanged, ProjectAdvanced, ProjectBegun, Proved, Resisted, RollAsked, RollStanding,
     Rolled, RowChanged, StressChanged, TimeCutShort, TimePassed, TokensGained, TokensSpent,
     TraitsSet, TurnCame, WodRolled, XpEarned, XpSpent]
  facts:
    [acted, adps_back_in_action, adps_blunder, adps_boost, adps_challenge_dropped, adps_challenged,
     adps_challenged_to_conflict, adps_challenges_withdrawn, adps_defeated, adps_helped,
     adps_hindered, adps_slip, adps_slip_for_token, adps_tokens_lent, adps_trait_wanted,
     adps_unhindered, ailment_treated, aimed, argument_ignored, armor_added, auto_take_off,
     auto_take_on, awaits_answer, back_covered, back_turned, battle_began, battle_ended,
     battle_opened, bled, bled_on, bleeding_stopped, boarded, busied, came_to_term, claim_waits,
     clinch_reversed, collapsed, compelled, concealed, coordinated, crippled, crushed, dashed,
     dealt, death_confirmed, defense_chosen, disarmed, disarmed_at_will, dismounted, drew, drove,
     entered, epic_above_attribute, epic_above_legend, fell, fell_asleep, fixed, flourish,
     gear_removed, grip_lost, ground_covered, guarded, hazard_bruised, hazard_fatal,
     hazard_harmless, hazard_over, hazard_shrugged_off, healed, healed_fully, hid_from, hit_taken,
     hold_released, hold_taken, hurt, immune_to_argument, joined_late, jumped, knocked_back,
     left_battle, legend_lowered, lent_a_hand, log_published, log_withdrawn, many_tool_dice,
     mind_power_resisted, modifier_expired, modifier_removed, moved, new_story, no_headway,
     nothing_to_disarm, nudged, number_fixed, open_roll_cancelled, open_roll_closed, open_roll_left,
     out_of_rounds, pinned, pool_forgotten, pool_saved, power_removed, power_used, power_used_on,
     pregen_taken, project_dropped, protects, pushed, put_away, reloaded, repaired, rerolled,
     revealed, rule_changed, run_off_the_road, scene_ended, scene_joined, scene_left, scene_started,
     scene_started_unlogged, sees_clearly, sees_nothing, sees_poorly, sheet_added, sheet_approved,
     sheet_changed, sheet_imported, sheet_unapproved, sickened, signed_by_admin, skipped,
     stabilized, stanched, stayed_in_sight, stood, stunt_added, stunt_awarded, stunt_dice_granted,
     stunt_experience, stunt_reward_chosen, surgery_failed, surrounded, taken_off, thrown,
     time_ran_on, too_far_to_shoot, took_over, tripped, undo_waits, undone, virtue_defied, waits,
     weapon_added, went_inactive, went_under, wielded, worn, wrested]
  hazards:
    [Disease, Environment, Hardship, Poison]
  specials:
    [bashing, break, burst, clinch, cripple, disarm, fierce, flat, grapple, longburst, offroad,
     pull, push, sweep, zorro]
  amendments:
    [damage, dice, difficulty, dv, harm, more_dice, reroll, stunt, target, tick]

sheets:
  The Pier:
    Ana: 0a 0l 0b of 10; dash 13; dodge dv 6; join battle 7; legend points 4/4; move 6; parry dv 6; penalty 0; soak 3b 2l 0a; willpower 3/6
    Ben: 0a 0l 0b of 10; dash 9; dodge dv 6; join battle 7; legend points 4/4; move 3; parry dv 6; penalty 0; soak 6b 3l 1a; willpower 6/6
    Cat: 0a 0l 0b of 10; dash 12; dodge dv 5; join battle 5; legend points 4/4; move 5; parry dv 4; penalty 0; soak 5b 4l 2a; willpower 6/6
    Dev: 0a 7l 0b of 10; dash 9; dodge dv 4; join battle 7; legend points 4/4; move 3; parry dv 4; penalty -2; soak 4b 1l 0a; willpower 6/6
    Eli: 0a 2l 0b of 10; dash 9; dodge dv 4; join battle 7; legend points 4/4; move 3; parry dv 3; penalty 0; soak 6b 3l 1a; willpower 6/6
    Flo: 0a 0l 0b of 10; dash 11; dodge dv 5; join battle 5; legend points 7/9; move 5; parry dv 5; penalty 0; soak 3b 4l 0a; willpower 3/5
    Hrym: 0a 6l 2b of 10; dash 9; dodge dv 5; join battle 4; legend points 16/16; move 3; parry dv 3; penalty 0; soak 8b 5l 2a; willpower 6/6
    Troll: 0a 5l 1b of 10; dash 6; dodge dv 2; join battle 4; legend points 0/0; move 1; parry dv 0; penalty -1; soak 6b 4l 0a; willpower 1/1
    Wight: 0a 6l 0b of 10; dash 8; dodge dv 3; join battle 4; legend points 4/4; move 2; parry dv 3; penalty 0; soak 6b 4l 1a; willpower 1/1
    Carl: 0a 0l 0b of 10; dash 8; dodge dv 3; join battle 3; legend points 0/0; move 2; parry dv 4; penalty 0; soak 2b 0l 0a; willpower 1/1
    door: 0a 8l 0b of 8; soak 5b 3l 3a
    van: 0a 0l 0b of 30; soak 8b 6l 6a
    coupe: 0a 16l 0b of 16; soak 5b 3l 3a
    Archer: 0a 0l 0b of 10; dash 10; dodge dv 3; join battle 1; legend points 0/0; move 4; parry dv 2; penalty 0; soak 2b 0l 0a; willpower 1/1
    Sentry: 0a 0l 0b of 10; dash 9; dodge dv 7; join battle 6; legend points 0/0; move 3; parry dv 9; penalty 0; soak 8b 5l 5a; willpower 1/1
    Captain: 0a 0l 0b of 10; dash 14; dodge dv 5; join battle 6; legend points 9/9; move 6; parry dv 5; penalty 0; soak 6b 5l 3a; willpower 6/6
    Shade: 0a 0l 0b of 10; dash 8; dodge dv 1; join battle 3; legend points 0/0; move 2; parry dv 2; penalty 0; soak 2b 0l 0a; willpower 1/1
    Brute: 0a 0l 0b of 10; dash 8; dodge dv 2; join battle 3; legend points 0/0; move 2; parry dv 2; penalty 0; soak 5b 0l 0a; willpower 1/1
    Reaver: 0a 0l 0b of 10; dash 8; dodge dv 2; join battle 3; legend points 0/0; move 2; parry dv 2; penalty 0; soak 5b 0l 0a; willpower 1/1
    Raider: 0a 0l 0b of 10; dash 8; dodge dv 2; join battle 3; legend points 0/0; move 2; parry dv 2; penalty 0; soak 5b 0l 0a; willpower 1/1
    Wrestler: 0a 0l 0b of 10; dash 8; dodge dv 1; join battle 3; legend points 0/0; move 2; parry dv 2; penalty 0; soak 2b 0l 0a; willpower 1/1
  The Arena:
    Gus: 0a 5l 0b of 10; dash 9; dodge dv 4; join battle 8; legend points 4/4; move 3; parry dv 3; penalty 0; soak 6b 3l 1a; willpower 6/6
    Hal: 0a 0l 0b of 10; dash 13; dodge dv 6; join battle 7; legend points 3/4; move 6; parry dv 6; penalty 0; soak 3b 2l 0a; willpower 6/6
    Bear: 0a 4l 0b of 10; dash 8; dodge dv 2; join battle 3; legend points 0/0; move 2; parry dv 2; penalty 0; soak 5b 0l 0a; willpower 1/1
    Boar: 0a 0l 3b of 10; dash 8; dodge dv 2; join battle 3; legend points 0/0; move 2; parry dv 3; penalty 0; soak 5b 0l 0a; willpower 1/1
    Squire: 0a 0l 0b of 10; dash 8; dodge dv 1; join battle 3; legend points 0/0; move 2; parry dv 2; penalty 0; soak 2b 0l 0a; willpower 1/1
    Knight: 0a 0l 0b of 10; dash 14; dodge dv 9; join battle 6; legend points 9/9; move 6; parry dv 9; penalty 0; soak 6b 5l 3a; willpower 6/6
    Page: 0a 0l 0b of 3; dash 8; dodge dv 1; join battle 3; legend points 0/0; move 2; parry dv 2; penalty 0; soak 2b 0l 0a; willpower 1/1
  The Market:
    Ivy: 0a 0l 1b of 10; dash 9; dodge dv 4; join battle 5; legend points 3/4; move 3; parry dv 4; penalty 0; soak 4b 1l 0a; willpower 6/6
    Jon: 0a 3l 0b of 10; dash 12; dodge dv 6; join battle 5; legend points 4/4; move 5; parry dv 5; penalty 0; soak 5b 4l 2a; willpower 4/6
    Kim: 0a 0l 0b of 10; dash 9; dodge dv 1; join battle 0; legend points 0/0; move 3; parry dv 1; penalty 0; soak 2b 0l 0a; willpower 0/4
    Spy: 0a 0l 0b of 10; dash 8; dodge dv 1; join battle 3; legend points 0/0; move 2; parry dv 2; penalty 0; soak 2b 0l 0a; willpower 1/1
    Fence: 0a 0l 0b of 10; dash 8; dodge dv 1; join battle 3; legend points 0/0; move 2; parry dv 2; penalty 0; soak 2b 0l 0a; willpower 1/1
    Mule: 0a 0l 0b of 10; dash 8; dodge dv 1; join battle 2; legend points 0/0; move 2; parry dv 2; penalty 0; soak 2b 0l 0a; willpower 1/1
    Waif: 0a 0l 1b of 10; dash 8; dodge dv 1; join battle 0; legend points 0/0; move 2; parry dv 2; penalty 0; soak 2b 0l 0a; willpower 1/1
    Hermit: 0a 0l 0b of 10; dash 8; dead; dodge dv 1; join battle 0; legend points 0/0; move 2; parry dv 2; penalty 0; soak 2b 0l 0a; willpower 1/1
    Jotun: 1a 0l 0b of 14; dash 15; dodge dv 9; join battle 8; legend points 25/25; move 7; parry dv 7; penalty 0; soak 12b 8l 3a; willpower 8/8
    Oaf: 0a 8l 0b of 10; dash 6; dodge dv 0; join battle 1; legend points 0/0; move 1; parry dv 0; penalty -2; soak 2b 0l 0a; willpower 1/1
  The Chantry:
    Pia: 0a 0l 0b of 10; dash 9; dodge dv 3; join battle 2; legend points 1/4; move 3; parry dv 2; penalty 0; soak 3b 2l 0a; willpower 1/1
    Ghoul: 0a 0l 2b of 10; dash 8; dodge dv 1; join battle 3; legend points 0/0; move 2; parry dv 2; penalty 0; soak 2b 0l 0a; willpower 1/1
  The Wilds:
    Lee: tokens 2; xp 5
    Oli: 0a 0l 0b of 10; dash 9; dodge dv 4; join battle 7; legend points 4/4; move 3; parry dv 3; penalty 0; soak 6b 3l 1a; tokens 2; willpower 6/6; xp 0.25
  The Alley:
    Ned: 0a 0l 0b of 10; dash 13; dodge dv 5; join battle 7; legend points 4/4; move 6; parry dv 5; penalty 0; soak 3b 2l 0a; willpower 6/6
    Rex: 0a 3l 0b of 10; dash 9; dodge dv 3; join battle 5; legend points 4/4; move 3; parry dv 2; penalty 0; soak 6b 3l 1a; willpower 6/6
    Zoe: 0a 0l 0b of 10; dash 7; dodge dv 0; join battle 1; legend points 0/0; move 1; parry dv 1; penalty 0; soak 1b 0l 0a; willpower 1/1

# A file has no battle in it, so Dev's numbers depend on whether his wounds have bitten yet.
imported:
  Dev: 0a 7l 0b of 10; legend points 4/4; penalty -2; soak 4b 1l 0a; willpower 6/6

ticks:
  The Pier: {Ben: 12, Cat: 12, Dev: 12, Troll: 12, Flo: 12, Archer: 12, Carl: 14, Captain: 14, Ana: 17, Eli: 17, Shade: 17, Brute: 17, Reaver: 17, Raider: 17, Hrym: 18, Wight: 18, Wrestler: 18, Sentry: 39}
  The Arena: {Gus: 5, Hal: 5, Knight: 7, Bear: 9, Squire: 9, Page: 9, Boar: 10}
  The Alley: {Rex: 3, Ned: 5}

# Each room's stack from the top, and how its players stand after each stretch is undone.
undo:
  The Pier:
    - results:
        [310, 309, 308, 307, 306, 305, 304, 303, 302, 301, 300, 299, 298, 297, 296, 295, 294, 293,
         292, 291, 290, 289, 288, 287, 286, 285, 284, 283, 282, 281]
      ticks: {Ana: 9, Cat: 9, Flo: 9, Ben: 12, Dev: 12, Eli: 12}
      sheets:
        Ana: 0a 0l 0b of 10; legend points 4/4; willpower 3/6
        Ben: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Cat: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Dev: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Eli: 0a 2l 0b of 10; legend points 4/4; willpower 6/6
        Flo: 0a 0l 0b of 10; legend points 7/9; willpower 3/5
    - results:
        [280, 279, 278, 277, 276, 275, 274, 273, 271, 270, 269, 268, 267, 266, 265, 264, 263, 262,
         261, 260, 259, 258, 257, 256, 255, 254, 253, 252, 251, 250]
      ticks: {Ana: 9, Cat: 9, Flo: 9, Ben: 12, Eli: 12, Dev: 13}
      sheets:
        Ana: 0a 0l 0b of 10; legend points 3/4; willpower 3/6
        Ben: 0a 4l 0b of 10; legend points 3/4; willpower 6/6
        Cat: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Dev: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Eli: 0a 3l 0b of 10; legend points 4/4; willpower 6/6
        Flo: 0a 0l 0b of 10; legend points 7/9; willpower 3/5
    - results:
        [249, 248, 247, 246, 245, 244, 243, 242, 241, 240, 239, 238, 237, 236, 235, 234, 233, 232,
         231, 230, 229, 228, 227, 226, 225, 224, 223, 222, 221, 220]
      ticks: {Ana: 9, Ben: 9, Cat: 9, Eli: 9, Flo: 9, Dev: 13}
      sheets:
        Ana: 0a 0l 0b of 10; legend points 3/4; willpower 3/6
        Ben: 0a 4l 0b of 10; legend points 3/4; willpower 6/6
        Cat: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Dev: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Eli: 0a 3l 0b of 10; legend points 4/4; willpower 6/6
        Flo: 0a 0l 0b of 10; legend points 7/9; willpower 3/5
    - results:
        [219, 218, 217, 216, 215, 214, 213, 212, 211, 210, 209, 208, 207, 206, 205, 204, 203, 202,
         201, 200, 199, 198, 197, 196, 195, 194, 193, 192, 191, 190]
      ticks: {Eli: 6, Flo: 6, Ben: 7, Cat: 7, Dev: 7, Ana: 9}
      sheets:
        Ana: 0a 0l 0b of 10; legend points 3/4; willpower 3/6
        Ben: 0a 4l 0b of 10; legend points 3/4; willpower 6/6
        Cat: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Dev: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Eli: 0a 3l 0b of 10; legend points 4/4; willpower 6/6
        Flo: 0a 0l 0b of 10; legend points 8/9; willpower 4/5
    - results:
        [189, 188, 185, 184, 183, 182, 181, 180, 179, 178, 177, 176, 175, 174, 173, 172, 171, 170,
         169, 168, 167, 166, 165, 164, 163, 162, 161, 160, 159, 158]
      ticks: {Eli: 2, Flo: 6, Ana: 7, Ben: 7, Cat: 7, Dev: 7}
      sheets:
        Ana: 0a 0l 0b of 10; legend points 4/4; willpower 3/6
        Ben: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Cat: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Dev: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Eli: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Flo: 0a 0l 0b of 10; legend points 8/9; willpower 4/5
    - results:
        [157, 156, 155, 154, 153, 152, 151, 150, 149, 148, 147, 146, 145, 144, 143, 142, 141, 140,
         139, 138, 137, 136, 135, 134, 133, 132, 131, 130, 129, 128]
      ticks: {Ana: 2, Cat: 2, Dev: 2, Eli: 2, Ben: 5, Flo: 6}
      sheets:
        Ana: 0a 0l 0b of 10; legend points 4/4; willpower 3/6
        Ben: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Cat: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Dev: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Eli: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Flo: 0a 0l 0b of 10; legend points 8/9; willpower 4/5
    - results:
        [127, 126, 125, 124, 123, 122, 121, 120, 118, 117, 116, 115, 114, 113, 112, 111, 110, 109,
         108, 107, 106, 105, 104, 103, 102, 101]
      sheets:
        Ana: 0a 0l 0b of 10; legend points 4/4; willpower 4/6
        Ben: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Cat: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Dev: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Eli: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Flo: 0a 0l 0b of 10; legend points 8/9; willpower 4/5
  The Arena:
    - results:
        [354, 353, 352, 351, 350, 349, 348, 347, 346, 345, 342, 341, 340, 339, 338, 337, 336, 335,
         334, 333, 332, 331, 330, 329, 328, 327, 326, 325, 324, 323]
      ticks: {Gus: 5, Hal: 5}
      sheets:
        Gus: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Hal: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
    - results:
        [322, 321, 320, 319, 318, 317, 316, 315, 314, 313, 312]
      sheets:
        Gus: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Hal: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
  The Market:
    - results:
        [465, 464, 463, 462, 461, 460, 459, 458, 457, 456, 455, 454, 453, 452, 451, 450, 449, 448,
         447, 446, 445, 444, 443, 442, 441, 440, 439, 438, 437, 436]
      sheets:
        Ivy: 0a 0l 1b of 10; legend points 4/4; willpower 6/6
        Jon: 0a 3l 0b of 10; legend points 4/4; willpower 5/6
        Kim: 0a 0l 0b of 10; legend points 0/0; willpower 0/4
    - results:
        [435, 434, 433, 432, 431, 430, 429, 428, 423, 422, 421, 420, 419, 418, 417, 413, 411, 409,
         408, 407, 406, 403, 402, 400, 399, 398, 397, 396, 395, 394]
      sheets:
        Ivy: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Jon: 0a 1l 0b of 10; legend points 4/4; willpower 6/6
        Kim: 0a 0l 0b of 10; legend points 0/0; willpower 4/4
    - results:
        [393, 392, 391, 390, 389, 388, 387, 386, 385, 384, 383, 382, 381, 380, 379, 378, 377, 376,
         375, 373, 372, 371, 370, 369, 368, 367, 366, 365, 364, 363]
      sheets:
        Ivy: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Jon: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Kim: 0a 0l 0b of 10; legend points 0/0; willpower 4/4
    - results:
        [362, 361, 360, 359, 358, 357, 356]
      sheets:
        Ivy: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Jon: 0a 0l 0b of 10; legend points 4/4; willpower 6/6
        Kim: 0a 0l 0b of 10; legend points 0/0; willpower 4/4
  The Chantry:
    - results:
        [474, 473]
      sheets:
        Pia: 0a 0l 0b of 10; legend points 1/4; willpower 1/1
  The Wilds:
    - results:
        [512, 511, 510, 509, 508, 507, 506, 505, 504, 503, 502, 501, 500, 498, 497, 496, 495, 494,
         493, 492, 491, 490, 486, 485]
      sheets:
        Lee: tokens 4; xp 3.35
        Oli: 0a 0l 0b of 10; legend points 4/4; tokens 3; willpower 6/6; xp 0

why:
  26: legend points 8/9; willpower 4/5
  38: 6 successes; 9 dice; threshold 3; willpower 5/6
  39: 17 dice; 9 successes; willpower 4/6
  40: 2 successes; 8 dice; threshold 1
  41: 2 dice; 3 successes; legend points 3/4
  42: 2 successes; 4 dice
  43: 4 dice; 4 successes; legend points 2/4
  44: 5 successes; 8 dice; threshold 2
  45: 0 successes; 3 dice; botch
  46: 4 successes; 6 dice
  47: 4 successes; 7 dice; threshold 2
  60: willpower 5/6
  61: willpower 6/6
  63: legend points 4/4
  66: legend points 1/4
  72: 2 successes; 5 dice; threshold 0
  75: 2 successes; 3 dice
  76: tick 0
  77: 4 successes; 7 dice; tick 2
  79: tick 0
  80: 1 success; 7 dice; against dv 1; miss; tick 0
  84: 0a 2l 0b of 10; penalty 0; takes 2 lethal
  85: tick 60
  86: 0a 3l 0b of 10; penalty 0; takes 1 lethal; tick 120
  87: tick 180
  88: 0a 4l 6b of 10; penalty -4; takes 8 bashing; tick 180; unconscious
  89: tick 185
  93: 0a 10l 0b of 10; dying; penalty -4; takes 14 lethal
  94: 0a 10l 0b of 10; dead; penalty -4
  95: 0a 0l 0b of 10; penalty 0
  102: 6 successes; 7 dice
  103: 6 successes; 7 dice
  104: 4 successes; 7 dice
  105: 4 successes; 7 dice
  106: 4 successes; 7 dice
  107: 2 successes; 4 dice
  108: 2 successes; 3 dice
  109: 2 successes; 4 dice
  110: 2 successes; 5 dice
  111: 2 successes; 4 dice
  112: 1 die; 1 success
  113: 2 successes; 3 dice
  117: tick 0
  118: 0 successes; 5 dice; botch; tick 6
  120: 0 successes; 0a 2l 0b of 3; 11 dice; 2 successes; 5 dice; 5 successes; 9 dice; against dv 2; damage, 11 dice; failure; hit; penalty -2; soak 0; takes 2 lethal; threshold 2; tick 0
  121: 10 dice; 11 dice; 2 successes; 5 successes; 7 successes; 9 dice; against dv 2; damage, 11 dice; hit; no damage; soak 5; threshold 2; threshold 5; tick 0
  122: 0a 0l 2b of 10; 10 dice; 11 dice; 12 dice; 3 successes; 6 successes; 7 successes; against dv 2; damage, 12 dice; hit; penalty 0; soak 8; takes 2 bashing; threshold 3; threshold 5; tick 0
  123: 0a 2l 2b of 10; 10 dice; 14 dice; 7 successes; 8 dice; 8 successes; against dv 5; damage, 14 dice; hit; penalty 0; soak 5; takes 2 lethal; threshold 1; threshold 5; tick 2
  124: legend points 4/4
  125: tick 2
  126: 10 dice; 10 successes; 5 successes; 9 dice; against dv 5; damage, 10 dice; hit; no damage; soak 8; threshold 3; tick 2; willpower 3/6
  127: tick 2
  128: 0a 2l 0b of 10; 10 successes; 15 dice; 16 successes; 3 dice; 3 successes; 9 dice; against dv 2; damage, 15 dice; hit; penalty 0; soak 0; takes 2 lethal; threshold 1; threshold 6; tick 2
  129: tick 2
  130: 0a 9l 0b of 10; 19 successes; 24 dice; 3 dice; 49 successes; 6 successes; 9 dice; against dv 1; damage, 24 dice; hit; penalty -4; soak 0; takes 7 lethal; threshold 15; threshold 4; tick 2
  131: 15 successes; 7 dice; threshold 8; tick 2
  132: 0a 0l 0b of 10; penalty 0
  133: tick 2
  134: 10 successes; 9 dice; against dv 0; hit; no damage; threshold 7; tick 2
  135: tick 2
  136: 6 successes; 9 dice; against dv 0; hit; threshold 3; tick 2
  137: tick 2
  138: 10 successes; 9 dice; against dv 0; hit; threshold 7; tick 2
  139: tick 2
  140: tick 2
  141: tick 2
  142: 19 successes; 9 dice; against dv 2; hit; threshold 14; tick 2
  143: tick 2
  144: 6 dice; 6 successes; against dv 0; hit; threshold 5; tick 2
  145: tick 2
  146: 10 successes; 17 dice; 9 dice; against dv 1; damage, 17 dice; hit; no damage; threshold 8; tick 2
  147: tick 2
  148: 0a 8l 0b of 8; 16 dice; 6 dice; 6 successes; against dv 0; damage, 16 dice; hit; penalty 0; soak 3; takes 14 lethal; threshold 5; tick 2
  149: tick 2
  150: 0a 3l 2b of 10; 10 dice; 5 dice; 5 successes; 6 successes; against dv 4; damage, 10 dice; hit; no damage; penalty 0; soak 5; takes 1 lethal; threshold 1; tick 2
  151: tick 2
  152: 0a 4l 2b of 10; 0a 6l 2b of 10; 10 dice; 12 dice; 14 dice; 6 successes; 7 dice; 7 successes; 8 successes; against dv 2; against dv 4; damage, 12 dice; damage, 14 dice; hit; penalty 0; soak 5; takes 1 lethal; takes 2 lethal; threshold 3; threshold 4; threshold 5; tick 2
  153: tick 2
  154: 0a 3l 0b of 10; 13 dice; 2 successes; 5 dice; 5 successes; 6 dice; 7 successes; 9 dice; against dv 0; damage, 13 dice; failure; hit; penalty 0; soak 4; takes 3 lethal; threshold 3; threshold 4; tick 2
  155: tick 2
  156: 3 dice; against dv 6; miss; tick 2
  157: 0a 4l 0b of 10; 5 successes; 8 dice; 8 successes; 9 dice; against dv 2; damage, 9 dice; hit; penalty 0; soak 4; takes 1 lethal; threshold 5; tick 2
  158: tick 2
  159: 0a 5l 0b of 10; 5 successes; 6 successes; 9 dice; against dv 0; damage, 9 dice; hit; penalty -1; soak 4; takes 1 lethal; threshold 5; tick 2
  160: tick 2
  161: tick 2
  163: tick 2
  164: 3 successes; 6 dice; against dv 4; miss; tick 2
  167: tick 3
  168: tick 3
  169: tick 3
  170: tick 3
  171: 0 successes; 5 dice; 5 successes; against dv 2; against dv 3; hit; miss; threshold 1; tick 3
  172: 5 successes; against dv 5; legend points 3/4; miss
  176: tick 3
  177: 10 dice; 2 successes; 6 successes; 8 dice; against dv 3; hit; threshold 0; threshold 2; tick 3
  178: 0a 4l 0b of 10; 1 success; 17 dice; 6 dice; 7 successes; damage, 17 dice; failure; penalty 0; soak 3; takes 4 lethal; threshold 2
  179: tick 3
  180: 6 successes; 8 dice; against dv 4; hit; threshold 1; tick 3
  181: 0a 3l 0b of 10; 1 success; 16 dice; 6 dice; 6 successes; damage, 16 dice; failure; penalty 0; soak 3; takes 3 lethal; threshold 1; tick 4
  182: tick 4
  183: 1 success; 9 dice; against dv 3; miss; tick 4
  184: 0a 6l 0b of 10; 14 dice; 4 successes; 7 successes; 9 dice; 9 successes; against dv 3; damage, 14 dice; hit; legend points 3/4; penalty 0; soak 4; takes 3 lethal; threshold 2; threshold 5
  186: 0a 6l 0b of 10; penalty 0; takes 2 lethal
  191: legend points 7/9
  192: tick 4
  193: tick 4; willpower 3/5
  195: tick 4
  196: 4 successes; 6 dice; threshold 2; tick 4
  197: tick 4
  198: 4 successes; 6 dice; threshold 2; tick 4
  199: tick 4
  200: tick 4
  201: tick 4
  202: tick 4
  203: tick 4
  204: 2 dice; 2 successes; 3 dice; 5 dice; 6 successes; loses; tick 4
  205: tick 4
  206: 1 success; 4 dice; 4 successes; 5 dice; tick 4
  207: tick 4
  208: tick 4
  209: tick 4
  210: tick 4
  211: tick 4
  212: tick 4
  213: tick 4
  214: 4 successes; 6 dice; threshold 2; tick 4
  215: tick 4
  216: 7 dice; 8 successes; threshold 7; tick 4
  217: tick 13
  218: tick 4
  219: tick 4
  220: tick 4
  221: tick 4
  222: tick 4
  223: tick 4
  224: tick 4
  225: 4 dice; 9 successes; against dv 0; hit; threshold 6; tick 4
  226: tick 4
  227: 0a 16l 0b of 16; 25 dice; 4 dice; 5 dice; 6 successes; 9 successes; against dv 1; damage, 25 dice; damage, 5 dice; hit; no damage; penalty 0; soak 5; soak 8; takes 20 bashing; threshold 7; tick 4
  228: tick 4
  229: tick 4
  230: tick 4
  231: tick 4
  232: tick 4
  233: 12 successes; 6 dice; against dv 1; hit; threshold 10; tick 4
  234: tick 5
  235: tick 5
  236: 0 successes; 8 dice; 9 successes; tick 5
  237: tick 5
  238: 0 successes; 0a 5l 1b of 10; 14 dice; 7 successes; 8 dice; 9 successes; damage, 14 dice; penalty -1; soak 6; takes 1 bashing; threshold 9; tick 5
  239: tick 5
  240: 0 successes; 5 dice; 8 dice; 9 successes; failure; tick 5
  241: tick 6
  242: tick 6
  243: tick 6
  244: tick 6
  245: 12 successes; 6 dice; against dv 2; hit; threshold 9; tick 6
  246: tick 6
  247: 0 successes; 8 dice; 9 successes; tick 6
  248: tick 6
  249: 12 successes; 6 dice; against dv 1; hit; threshold 10; tick 6
  250: tick 6
  251: 0 successes; 6 dice; 8 dice; 9 successes; tick 6
  252: tick 7
  253: tick 7
  254: tick 7
  256: tick 7
  257: 0a 10l 0b of 10; dying; penalty -4; takes 11 lethal; tick 7
  258: tick 7
  259: 0a 10l 0b of 10; 15 successes; 7 dice; dying; penalty -4; threshold 10; tick 7; unconscious
  260: tick 7
  261: 0a 10l 0b of 10; 15 successes; 7 dice; dead; penalty -4; threshold 4; tick 7
  262: 2 successes; 4 dice; tick 11
  263: 0a 10l 0b of 10; dying; penalty -4; takes 10 lethal
  264: tick 7
  265: 0a 10l 0b of 10; 1 success; 7 dice; dead; dying; failure; penalty -4; tick 7
  267: tick 8
  268: tick 9
  270: 0a 0l 0b of 10; penalty 0
  271: 0a 2l 0b of 10; penalty 0
  272: 0a 0l 0b of 10; penalty 0
  273: legend points 4/4
  274: legend points 4/4
  275: 1 die; 1 success; tick 14
  276: 3 successes; 6 dice; tick 12
  277: 3 successes; 6 dice; tick 12
  278: 2 successes; 3 dice; tick 13
  279: 2 successes; 3 dice; tick 13
  280: 2 successes; 3 dice; tick 13
  281: 2 successes; 3 dice; tick 13
  282: 2 successes; 3 dice; tick 13
  283: tick 17
  284: 16 successes; 8 dice; against dv 3; hit; threshold 10; tick 9
  285: tick 9
  286: tick 9
  287: tick 9
  288: 16 successes; 8 dice; against dv 3; hit; threshold 12; tick 9
  289: 10 successes; 19 successes; 5 dice; 9 dice; against dv 4; hit; threshold 17; threshold 5; tick 9
  290: tick 9
  291: tick 9
  292: tick 9
  293: tick 9
  294: tick 39; tick 9
  295: tick 9
  296: 5 dice; 5 successes; threshold 4; tick 9
  297: tick 11; tick 9
  298: tick 10; tick 11
  299: tick 12
  300: 0 successes; 3 successes; 8 dice; tick 12
  301: 2 successes; 9 dice; against dv 5; miss; tick 12
  302: 0 successes; 0a 7l 0b of 10; 15 dice; 5 dice; 5 successes; 8 dice; 8 successes; against dv 4; damage, 15 dice; failure; hit; penalty -2; soak 1; takes 7 lethal; threshold 0; tick 12
  303: 4 dice; 8 successes; against dv 4; hit; threshold 3; tick 12
  304: 8 dice; 8 successes; against dv 6; hit; threshold 1; tick 12
  305: 8 dice; 8 successes; against dv 4; hit; threshold 2; tick 12
  306: 8 dice; 8 successes; against dv 5; hit; threshold 1; tick 12
  312: 5 successes; 7 dice
  313: 5 successes; 7 dice
  314: 2 successes; 3 dice
  315: 2 successes; 3 dice
  316: 2 successes; 3 dice
  317: 3 successes; 6 dice
  318: 2 successes; 3 dice
  319: tick 0
  320: 0a 4l 0b of 10; 13 dice; 7 successes; against dv 3; hit; penalty 0; takes 4 lethal; tick 0
  321: 0a 1l 0b of 10; 13 dice; 7 successes; against dv 3; hit; penalty 0; takes 1 lethal; tick 0
  322: 0a 0l 3b of 10; 13 dice; 6 successes; against dv 3; hit; penalty 0; takes 3 bashing; tick 2
  323: tick 2
  324: 0 successes; 0a 4l 0b of 10; 13 dice; 6 successes; against dv 3; hit; miss; penalty 0; takes 3 lethal; tick 2
  325: tick 2
  326: 13 dice; 14 successes; against dv 3; hit; tick 2
  327: tick 2
  328: 8 dice; 9 successes; against dv 3; hit; tick 2
  329: tick 2
  330: 8 dice; 9 successes; against dv 3; hit; tick 2
  331: tick 2
  332: 14 successes; 7 dice; against dv 4; hit; tick 2
  333: tick 2
  334: tick 2
  335: tick 3
  336: 12 dice; 9 successes; against dv 4; hit; tick 3
  337: 0a 5l 0b of 10; penalty 0; takes 5 lethal
  338: tick 3
  339: 1 success; 13 dice; against dv 8; miss; tick 3
  340: 1 success; 13 dice; against dv 8; legend points 3/4; miss
  341: tick 3
  342: tick 3
  343: 1a 4l 0b of 10; penalty -1; takes 1 aggravated
  345: tick 4
  346: tick 4
  347: 14 successes; 7 dice; against dv 6; hit; tick 4
  348: tick 4
  349: tick 4
  350: tick 4
  351: tick 4
  352: tick 5
  353: tick 5
  354: 10 dice; 7 successes; against dv 4; hit; tick 5
  366: 0a 1l 0b of 10; 1 die; 1 success; 2 successes; 5 dice; damage, 1 die; failure; penalty 0; takes 1 lethal
  367: 6 dice; 6 successes; threshold 5
  368: 7 dice; 8 successes; threshold 7
  369: 0 successes; 0a 2l 0b of 10; 2 successes; 3 dice; 4 dice; damage, 4 dice; failure; penalty 0; soak 0; takes 2 lethal
  371: 0 successes; 3 dice; failure
  374: 13 dice; 17 successes; threshold 15
  375: 0a 0l 0b of 10; penalty 0
  377: 0a 0l 3b of 10; penalty 0; takes 3 bashing
  379: 0a 0l 1b of 10; penalty 0
  384: 0 successes; 2 dice; failure
  388: 0a 0l 0b of 10; dead; penalty 0
  389: 10 successes; 13 dice; threshold 5
  390: 30 successes; threshold 25
  392: 0 successes; 4 dice; failure
  393: 0 successes; 4 dice; failure
  394: 0a 3l 0b of 10; penalty 0; takes 2 lethal
  396: 3 dice; 3 successes; threshold 1
  404: 2 successes; 3 dice; no damage; soak 2
  405: 0a 0l 0b of 10; penalty 0
  406: 0a 5l 0b of 10; penalty -1; takes 5 lethal
  407: 0a 8l 0b of 10; penalty -2; takes 3 lethal
  408: 2a 0l 0b of 14; penalty 0; takes 2 aggravated
  409: 1a 0l 0b of 14; penalty 0
  412: 2 successes; 3 dice
  413: 3 successes; 5 dice; threshold 1
  414: 0 successes; 3 dice; botch; failure
  415: 0 successes; 3 dice; botch; failure
  416: 0 successes; 3 dice; failure
  417: 0 successes; 0a 0l 1b of 10; 3 dice; botch; failure; penalty 0; takes 1 bashing
  418: willpower 1/4
  419: willpower 0/4
  420: willpower 5/6
  421: legend points 4/4
  423: 1 success; 8 dice; failure
  424: 1 success; 8 dice; failure; legend points 4/4
  425: 2 successes; 5 dice; threshold 0
  426: 3 successes; 7 dice; threshold 0
  427: 1 success; 2 dice
  428: 4 dice
  429: 2 successes; 4 dice
  430: 2 successes; 4 dice
  431: 0 successes; 1 die; 1 success; wins
  433: 2 successes; 4 dice; threshold 0
  434: threshold 0
  435: threshold 0
  439: 3 successes; 5 dice; threshold 2
  442: 3 successes; 5 dice; threshold 1
  443: 4 successes; 5 dice; threshold 2
  445: 14 successes; 7 dice
  446: 0 successes; 9 dice; wins
  447: willpower 4/6
  449: 3 successes; 7 dice
  451: 3 dice; 3 successes
  452: 1 success; 6 dice
  454: 4 successes; 6 dice; threshold 1
  456: 2 dice; 2 successes
  457: 3 dice; 3 successes
  458: 0 dice
  459: 1 die
  461: 1 success; 2 dice
  462: 2 successes; 5 dice
  463: legend points 3/4
  466: 3 successes; 6 dice; threshold 1
  470: 3 successes; 5 dice
  472: 0 successes; 4 dice; botch
  474: 0a 0l 2b of 10; penalty 0; takes 2 bashing
  475: 2 successes; 5 dice
  476: 2 successes; 5 dice
  477: 2 successes; 6 dice
  479: xp 8.25
  483: xp 8.35
  487: xp 5.35
  489: xp 3.35
  493: 1 die; tokens 2
  494: 2 successes; 4 dice; 4 successes; 7 dice; loses; tokens 1; tokens 3; tokens 4; xp 3.55
  495: 0 successes; 3 dice; 4 dice; 4 successes; wins; xp 4.55
  497: 1 success; 3 dice; 3 successes; 4 dice; loses; tokens 4; xp 4.65
  498: tokens 4; xp 4.75
  499: 0 successes; 2 dice; 5 dice; stalemate
  500: 0 successes; 3 dice; 3 successes; wins
  504: tokens 2
  506: 1 success; 3 dice; 3 successes; 4 dice; loses
  511: xp 0.25; xp 5
  514: 6 successes; 7 dice
  515: 3 successes; 7 dice
  516: 0 successes; 1 die
  518: 6 successes; 9 dice; against dv 4; hit; threshold 1
  519: 0a 3l 0b of 10; 1 success; 10 dice; 6 dice; 6 successes; damage, 10 dice; failure; penalty 0; soak 3; takes 3 lethal; threshold 1; tick 3
