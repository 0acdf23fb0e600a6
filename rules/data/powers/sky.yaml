powers:
  Sky's Grace: >-
    Sky 1,
    as fall=ignore falls, roll, cost 1 legend, self,
    as jump=jump x2, roll, cost 1 legend, self,
    as brake=cost 1 legend, reflexive, self, only as you are knocked back, yields 1: yard of
    knockback unless you want more of it
  Weather Witch: >-
    Sky 1, doubt whether it waives the weather's penalties, roll int+science, cost 1 legend, self,
    only for an area that you can see, yields successes: days of forecast, note you foresee natural
    weather for a square whose side is Legend squared in miles
  Wind's Freedom: >-
    Sky 2, height+2, state flying, scene, cost 1 legend and 1 wp, self, only while you keep hold of
    its Birthright
  Storm Augmentation: >-
    Sky 3, roll app+presence, state charged, successes actions, self,
    as shove=knock back x, cost 1 legend, reflexive, 1 target, while Storm Augmentation (charged),
    only after a hit that does not wound, note x is the yards of the hit's own knockback,
    as gust=knock back x, reflexive, 1 target, while Storm Augmentation (charged), only after a hit
    that you paid to stun with, note x is the yards of the hit's own knockback,
    as stun=resist sta+fortitude vs x, dice-2 unless reflexive, kept, next turn, cost 1 legend,
    reflexive, 1 target, while Storm Augmentation (charged), only after a hit that wounds them, note
    x is the raw damage less their Legend, and at least 1; gust doubles the hit's knockback
  Wind Grapple: >-
    Sky 4, doubt the level and range, roll wits+brawl against dv, inactive, state held, kept, scene,
    cost 1 legend, 1 target,
    as hold=cost 1 legend, misc, self, while Wind Grapple, note pay each action or let go; the
    storyteller rules on a crush, throw or escape as in a clinch, without Epic Strength
  Divine Threnody: >-
    Sky 4, doubt the level and its numbers and duration, roll int+art, state resonant, scene, cost 2
    legend, self, note you make sounds louder or fainter
  Cloud Sculptor: >-
    Sky 5, doubt the duration, roll dex+art, state sculpting, scene, cost 1 legend, self, only on
    clouds in sight, note you mold the clouds that are there, making and destroying none
  Levin Fury: >-
    Sky 6, doubt its Speed and the extra bolts and the parry, roll wits+marksmanship against dv,
    hurt 15 lethal dice, hurt successes lethal dice, knock down, cost 3 legend each, legend targets,
    misc,
    as parry=cost 3 legend, reflexive, self, note you may parry another's bolt, and hurl it back on
    your next action if you stop it all
  Tornado Tamer: >-
    Sky 7, doubt the radius and duration and what a failure does, roll wits+control, state
    commanding, scene, cost 4 times x legend, x up to 4, self, yields x: dots of Epic Strength,
    yields legend: yards of radius,
    as steer=roll wits+control, self, note the tornado lifts, throws and grapples; steer it each
    action, or it idles, and on a botch runs wild
  Create Air: Sky 8, roll str+fortitude, cost 5 legend
  Cloud Body: Sky 9, cost 10 legend, self
  Weather Husbandry: Sky 10, doubt the cost varies, roll str+survival, cost x legend
  Avatar of Sky: Sky 11, cost 30 legend and 1 wp, self
