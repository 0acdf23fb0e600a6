# Starter values, gathered from fans' pages and not checked against the books.
# A pantheon has its Virtues, its own Purview, and any other names after "also".
pantheons:
  Aesir: Courage, Endurance, Expression, Loyalty, purview Jotunblut, also Norse
  Amatsukami: Duty, Endurance, Intellect, Valor, purview Tsukumo-gami, also Japanese, also Kami
  Atzlanti: Conviction, Courage, Duty, Loyalty, purview Itztli, also Aztec
  Dodekatheon: >-
    Expression, Intellect, Valor, Vengeance, purview Arete, also Greek, also Olympian, also Olympians
  Loa: Harmony, Order, Piety, Vengeance, purview Cheval, also Voodoo, also Vodou
  Pesedjet: Conviction, Harmony, Order, Piety, purview Heku, also Egyptian
  Tuatha Dé Danann: >-
    Courage, Expression, Intellect, Piety, purview Enech, also Tuatha, also Irish, also Celtic
  Celestial Bureaucracy: Duty, Harmony, Intellect, Valor, purview Taiyi, also Chinese
  Devas: Endurance, Harmony, Intellect, Order, purview Samsara, also Hindu
  Atlantean: Duty, Intellect, Order, Piety, purview Scire
  Yazata: Conviction, Expression, Order, Valor, purview Asha, also Persian

# A god has a pantheon, associated Epics and Purviews, favored Abilities, and other names.
gods:
  Anubis: >-
    Pesedjet, Epic Perception, Animal, Death, Guardian, Justice, Animal Ken, Empathy, Integrity,
    Medicine, Melee, Occult, also Yinepu, also Anupu
  Atum-Re: >-
    Pesedjet, Epic Charisma, Epic Manipulation, Epic Perception, Animal, Sun, Academics, Art,
    Fortitude, Investigation, Politics, Presence, also Ra, also Atum, also Aten, also Tem-Ra
  Bastet: >-
    Pesedjet, Epic Charisma, Epic Dexterity, Epic Perception, Epic Wits, Animal, Moon, Prophecy,
    Sun, Athletics, Awareness, Brawl, Larceny, Stealth, Survival, also Bast
  Geb: >-
    Pesedjet, Animal, Earth, Fertility, Justice, Art, Command, Empathy, Fortitude, Politics,
    Science, also Keb, also Qeb, also Seb
  Horus: >-
    Pesedjet, Epic Strength, Animal, Justice, Moon, Sky, Sun, Athletics, Awareness, Brawl, Command,
    Melee, Politics, also Heru, also Nekheny
  Isis: >-
    Pesedjet, Epic Charisma, Epic Manipulation, Fertility, Guardian, Health, Magic, Mystery,
    Academics, Integrity, Investigation, Occult, Politics, Presence, also Aset
  Osiris: >-
    Pesedjet, Epic Charisma, Epic Manipulation, Animal, Death, Earth, Fertility, Justice, Awareness,
    Command, Fortitude, Investigation, Politics, Presence, also Wesir, also Sepa, also Serapis
  Ptah: >-
    Pesedjet, Epic Intelligence, Fire, Psychopomp, Art, Craft, Investigation, Larceny, Science,
    Thrown, also Petah
  Set: >-
    Pesedjet, Epic Manipulation, Epic Strength, Animal, Chaos, Guardian, Sky, War, Brawl, Command,
    Control, Melee, Presence, Survival, also Seth, also Sutekh
  Sobek: >-
    Pesedjet, Epic Stamina, Epic Strength, Animal, Fertility, Water, Athletics, Awareness, Brawl,
    Larceny, Presence, Stealth, also Suchos
  Thoth: >-
    Pesedjet, Epic Intelligence, Epic Wits, Animal, Justice, Magic, Moon, Academics, Integrity,
    Investigation, Occult, Politics, Science, also Djehuty, also Tehuti
  Aphrodite: >-
    Dodekatheon, Epic Appearance, Epic Charisma, Epic Manipulation, Animal Ken, Art, Empathy,
    Integrity, Larceny, Presence, also Venus, also Turan
  Apollo: >-
    Dodekatheon, Epic Appearance, Epic Charisma, Health, Prophecy, Sun, Art, Athletics,
    Marksmanship, Medicine, Presence, Science, also Aplu
  Ares: >-
    Dodekatheon, Epic Stamina, Epic Strength, War, Brawl, Command, Marksmanship, Melee, Presence,
    Thrown, also Mars, also Maris
  Artemis: >-
    Dodekatheon, Epic Dexterity, Epic Perception, Health, Moon, Animal Ken, Awareness, Empathy,
    Fortitude, Marksmanship, Survival, also Artume, also Cynthia, also Diana, also Locheia
  Athena: >-
    Dodekatheon, Epic Intelligence, Epic Wits, Animal, Health, Justice, War, Academics, Command,
    Craft, Investigation, Melee, Science, also Aphaea, also Minerva, also Menrva
  Dionysus: >-
    Dodekatheon, Epic Charisma, Epic Stamina, Chaos, Fertility, Mystery, Art, Empathy, Fortitude,
    Integrity, Occult, Presence, also Bacchus, also Fufluns, also Lyaeus
  Hades: >-
    Dodekatheon, Epic Charisma, Epic Manipulation, Darkness, Death, Earth, Academics, Command,
    Occult, Presence, Stealth, Thrown, also Aita, also Dispater, also Orcus, also Pluto
  Hephaestus: >-
    Dodekatheon, Epic Intelligence, Epic Stamina, Epic Strength, Earth, Fire, Art, Control, Craft,
    Investigation, Melee, Science, also Vulcan, also Sethlans
  Hera: >-
    Dodekatheon, Epic Charisma, Epic Manipulation, Animal, Health, Magic, Academics, Command,
    Fortitude, Investigation, Politics, Presence, also Juno, also Uni
  Hermes: >-
    Dodekatheon, Epic Dexterity, Epic Intelligence, Epic Wits, Magic, Psychopomp, Athletics,
    Awareness, Larceny, Occult, Stealth, Survival, also Mercury, also Turms
  Poseidon: >-
    Dodekatheon, Epic Charisma, Epic Manipulation, Animal, Earth, Water, Animal Ken, Control,
    Fortitude, Integrity, Melee, Thrown, also Neptune, also Nethuns, also Rodon
  Zeus: >-
    Dodekatheon, Epic Charisma, Epic Manipulation, Epic Strength, Justice, Sky, Awareness, Command,
    Integrity, Politics, Presence, Thrown, also Jove, also Jupiter, also Tinia
  Baldur: >-
    Aesir, Epic Appearance, Epic Charisma, Guardian, Sun, Art, Athletics, Brawl, Marksmanship,
    Melee, Presence, also Phol
  Freya: >-
    Aesir, Epic Appearance, Epic Charisma, Fertility, Health, War, Art, Craft, Empathy, Integrity,
    Melee, Presence, also Frau, also Freyja
  Freyr: >-
    Aesir, Epic Charisma, Fertility, Health, Sun, War, Animal Ken, Brawl, Control, Fortitude,
    Investigation, Presence, also Ing
  Frigg: >-
    Aesir, Epic Charisma, Epic Intelligence, Magic, Prophecy, Sky, Academics, Command, Fortitude,
    Medicine, Occult, Science, also Freia, also Frige
  Heimdall: >-
    Aesir, Epic Perception, Guardian, Sun, Awareness, Command, Investigation, Marksmanship, Melee,
    Stealth, also Hama, also Rig
  Hel: >-
    Aesir, Epic Appearance, Epic Manipulation, Death, Command, Control, Fortitude, Investigation,
    Melee, Presence, also Hell
  Loki: >-
    Aesir, Epic Intelligence, Epic Manipulation, Epic Wits, Chaos, Fire, Magic, Brawl, Empathy,
    Larceny, Occult, Politics, Stealth, also Loftur, also Loge
  Odin: >-
    Aesir, Epic Charisma, Epic Intelligence, Epic Manipulation, Epic Perception, Epic Stamina,
    Epic Wits, Death, Magic, Mystery, Prophecy, Psychopomp, War, Art, Fortitude, Integrity,
    Investigation, Occult, Presence, also Woten, also Woden, also Vak, also Valtid, also Ygg
  Sif: >-
    Aesir, Epic Appearance, Epic Charisma, Fertility, Athletics, Empathy, Integrity, Melee, Science,
    Survival
  Thor: >-
    Aesir, Epic Charisma, Epic Stamina, Epic Strength, Guardian, Sky, Athletics, Brawl, Control,
    Melee, Presence, Thrown, also Donar, also Thunor
  Tyr: >-
    Aesir, Epic Charisma, Epic Stamina, Epic Strength, Epic Wits, Justice, War, Academics, Command,
    Integrity, Investigation, Melee, Politics, also Tiw, also Ziu
  Vidar: >-
    Aesir, Epic Stamina, Epic Strength, Justice, Awareness, Brawl, Fortitude, Investigation,
    Politics, Stealth, also Vidarr
  Huitzilopochtli: >-
    Atzlanti, Epic Charisma, Epic Stamina, Epic Strength, Animal, Death, Guardian, Magic, Sun, War,
    Athletics, Awareness, Brawl, Marksmanship, Melee, Thrown, also Uitzilopochtli
  Miclántecuhtli: >-
    Atzlanti, Epic Appearance, Epic Charisma, Animal, Death, Guardian, Command, Investigation,
    Larceny, Politics, Presence, Thrown, also Mictlantecuhtli, also Santa Muerte
  Quetzalcoátl: >-
    Atzlanti, Epic Charisma, Epic Intelligence, Animal, Fertility, Guardian, Earth, Health, Justice,
    Psychopomp, Sky, Water, Academics, Command, Investigation, Medicine, Melee, Science,
    also Ehecatl, also Gukumatz, also Kukulkan
  Tezcatlipoca: >-
    Atzlanti, Epic Appearance, Epic Charisma, Epic Dexterity, Epic Manipulation, Epic Wits, Animal,
    Darkness, Magic, Moon, Mystery, Prophecy, Sun, War, Athletics, Brawl, Fortitude, Occult,
    Presence, Stealth, also Tahil, also Yaotl
  Tlaloc: >-
    Atzlanti, Epic Appearance, Earth, Fertility, Health, Sky, Academics, Brawl, Command, Medicine,
    Stealth, Survival, also Chac, also Nuhualpilli
  Tlazoltéotl: >-
    Atzlanti, Epic Appearance, Epic Charisma, Epic Manipulation, Earth, Art, Craft, Empathy,
    Investigation, Medicine, Politics, also Ixcuina, also Teteoinnan, also Toci
  Xipe Totec: >-
    Atzlanti, Epic Stamina, Death, Fertility, Guardian, Health, Craft, Fortitude, Integrity,
    Larceny, Medicine, Survival
  Amaterasu: >-
    Amatsukami, Epic Appearance, Epic Charisma, Epic Strength, Fertility, Sun, Art, Awareness,
    Craft, Empathy, Integrity, Presence, also Omikami, also Tensho Daijin
  Hachiman: >-
    Amatsukami, Epic Charisma, Epic Dexterity, Epic Wits, Animal, Fertility, Guardian, War,
    Athletics, Command, Investigation, Marksmanship, Melee, Science, also Daibosatsu, also Ojin,
    also Yawata No Kami
  Izanagi: >-
    Amatsukami, Epic Charisma, Epic Strength, Psychopomp, Sky, Academics, Awareness, Fortitude,
    Melee, Presence, Thrown, also The First Man
  Izanami: >-
    Amatsukami, Epic Appearance, Epic Charisma, Darkness, Death, Earth, Brawl, Command, Fortitude,
    Integrity, Occult, Stealth, also Izanami No Mikoto
  Raiden: >-
    Amatsukami, Epic Appearance, Epic Dexterity, Guardian, Sky, Athletics, Brawl, Fortitude,
    Marksmanship, Presence, Science, also Narukami, also Raijin
  Susano-o: >-
    Amatsukami, Epic Strength, Epic Wits, Chaos, Psychopomp, Sky, Water, Awareness, Brawl, Craft,
    Fortitude, Melee, Presence, also Susanoo No Mikoto
  Tsuki-yomi: >-
    Amatsukami, Epic Charisma, Darkness, Moon, Psychopomp, Academics, Awareness, Empathy,
    Investigation, Marksmanship, Politics, also Tsukiyomi no Mikoto
  Baron Samedi: >-
    Loa, Epic Charisma, Darkness, Death, Earth, Health, Psychopomp, Command, Fortitude, Integrity,
    Occult, Politics, Presence, also The Baron, also Baron Cimitière, also Baron La Croix,
    also Baron Kriminel, also Uncle Skeleton
  Damballa: >-
    Loa, Epic Charisma, Animal, Health, Mystery, Animal Ken, Awareness, Brawl, Empathy, Medicine,
    Science, also Bon Dieu, also Danbhala Weddo, also Moses
  Erzulie: >-
    Loa, Epic Appearance, Epic Charisma, Guardian, War, Art, Athletics, Empathy, Integrity,
    Presence, Survival, also Erzulie Freda, also Erzulie Dantò, also Erzulie Je Wouj, also Mary
  Kalfu: >-
    Loa, Epic Charisma, Chaos, Darkness, Magic, Moon, Animal Ken, Athletics, Occult, Presence,
    Stealth, Survival, also Maît' Carrefour
  Legba: >-
    Loa, Epic Charisma, Epic Wits, Prophecy, Psychopomp, Sun, Command, Empathy, Integrity, Larceny,
    Occult, Politics, also Eshu, also St. Lazarus, also St. Peter, also St. Anthony
  Ogoun: >-
    Loa, Epic Manipulation, Epic Strength, Fire, War, Art, Craft, Fortitude, Melee, Politics,
    Presence, also Gu, also Ogum, also St. James, also St. Sebastian
  Shango: >-
    Loa, Epic Charisma, Epic Strength, Justice, Prophecy, Sky, Art, Command, Fortitude, Integrity,
    Melee, Presence, also Xango
  Aengus: >-
    Tuatha Dé Danann, Epic Appearance, Epic Charisma, Epic Manipulation, Animal, Health, Animal Ken,
    Art, Empathy, Medicine, Occult, Presence, also Aengus Og, also Mac Ind Og, also Mac Og
  Brigid: >-
    Tuatha Dé Danann, Epic Stamina, Epic Strength, Animal, Fire, Health, Water, Art, Craft, Empathy,
    Integrity, Medicine, Melee, also Brid, also Bríg, also Brigantia, also Breo Saighead
  The Dagda: >-
    Tuatha Dé Danann, Epic Charisma, Epic Stamina, Epic Strength, Animal, Guardian, War, Animal Ken,
    Command, Fortitude, Melee, Presence, Thrown, also The Good God, also Eochaid Ollathir,
    also Ruadh Rofhessa
  Danu: >-
    Tuatha Dé Danann, Epic Perception, Epic Stamina, Earth, Fertility, Guardian, Water, Animal Ken,
    Awareness, Command, Empathy, Fortitude, Integrity, also Ana, also Anu, also Dana, also Danand
  Dian Cecht: >-
    Tuatha Dé Danann, Epic Dexterity, Epic Intelligence, Epic Perception, Health, Magic, Water,
    Craft, Empathy, Medicine, Occult, Presence, Survival
  Lugh: >-
    Tuatha Dé Danann, Epic Charisma, Epic Dexterity, Epic Wits, Animal, Guardian, Health, Illusion,
    Magic, Sky, War, Art, Athletics, Integrity, Melee, Occult, Thrown, also Lamhfhada,
    also Samhildnach, also Lonnbeimnech
  Manannán mac Lir: >-
    Tuatha Dé Danann, Epic Manipulation, Epic Wits, Animal, Death, Illusion, Magic, Prophecy,
    Psychopomp, Water, Animal Ken, Athletics, Brawl, Control, Investigation, Occult,
    also Manannan beg mac y Leir, also Manandan mac Alloit
  The Morrigan: >-
    Tuatha Dé Danann, Epic Appearance, Epic Strength, Animal, Chaos, Death, Fertility, Prophecy,
    War, Animal Ken, Brawl, Fortitude, Marksmanship, Melee, Thrown, also Morrígu, also Nemain,
    also Mór-Ríoghain
  Nuada: >-
    Tuatha Dé Danann, Epic Charisma, Epic Perception, Epic Strength, Guardian, Justice, War,
    Athletics, Command, Integrity, Melee, Presence, Thrown, also Airgetlám, also Elcmar,
    also Nechtan
  Ogma: >-
    Tuatha Dé Danann, Epic Dexterity, Epic Intelligence, Epic Strength, Guardian, War, Academics,
    Art, Empathy, Melee, Presence, Thrown, also Oghma, also Ogmios
  Chang'e: >-
    Celestial Bureaucracy, Epic Appearance, Epic Wits, Frost, Moon, Awareness, Empathy, Integrity,
    Investigation, Larceny, Presence, also Heng-O
  Fuxi: >-
    Celestial Bureaucracy, Epic Intelligence, Epic Perception, Epic Stamina, Fertility, Prophecy,
    Sky, Sun, Animal Ken, Art, Awareness, Craft, Integrity, Occult, also Fu Hsi
  Guanyin: >-
    Celestial Bureaucracy, Epic Appearance, Epic Charisma, Epic Perception, Health, Mystery,
    Academics, Awareness, Empathy, Investigation, Medicine, Presence,
    also Observer of the Cries of the World, also Bodhisattva of Compassion
  Guan Yu: >-
    Celestial Bureaucracy, Epic Charisma, Epic Manipulation, Epic Stamina, Guardian, Justice, War,
    Command, Control, Fortitude, Integrity, Melee, Politics, also Guan Di, also Mei Ran Gong,
    also Marquis Zhuangmou
  Houyi: >-
    Celestial Bureaucracy, Epic Dexterity, Epic Stamina, Epic Strength, Sun, Athletics, Command,
    Craft, Marksmanship, Stealth, Survival, also Archer Yi
  Huang Di: >-
    Celestial Bureaucracy, Epic Intelligence, Epic Manipulation, Epic Stamina, Earth, Guardian,
    Mystery, War, Academics, Awareness, Command, Integrity, Melee, Politics, also Yellow Emperor,
    also Wong Tai Sin
  Nezha: >-
    Celestial Bureaucracy, Epic Dexterity, Epic Strength, Epic Wits, Fire, Sky, War, Athletics,
    Brawl, Control, Larceny, Melee, Thrown, also No Cha, also Zhongtan Yuanshuai
  Nüwa: >-
    Celestial Bureaucracy, Epic Intelligence, Epic Stamina, Epic Wits, Fertility, Magic, Moon,
    Psychopomp, Water, Academics, Awareness, Craft, Integrity, Investigation, Science, also Nu Kua
  Shennong: >-
    Celestial Bureaucracy, Epic Intelligence, Epic Perception, Epic Stamina, Fertility, Fire,
    Health, Prophecy, Awareness, Command, Fortitude, Integrity, Medicine, Survival,
    also Divine Farmer, also Yan Di
  Sun Wukong: >-
    Celestial Bureaucracy, Epic Dexterity, Epic Stamina, Epic Strength, Animal, Chaos, War,
    Athletics, Brawl, Fortitude, Larceny, Melee, Survival, also Handsome Monkey King,
    also Great Sage Equal to Heaven
  Xiwangmu: >-
    Celestial Bureaucracy, Epic Dexterity, Epic Stamina, Epic Wits, Animal, Health, Justice, Magic,
    Animal Ken, Awareness, Brawl, Integrity, Occult, Presence, also Hsi Wang Mu,
    also Queen Mother of the West, also Wang mu Niangniang
  Yanluo: >-
    Celestial Bureaucracy, Epic Manipulation, Epic Perception, Darkness, Death, Justice, Empathy,
    Integrity, Investigation, Occult, Politics, Presence, also Yen-Lo-Wang, also King Yama Raja
  Agni: >-
    Devas, Epic Dexterity, Epic Manipulation, Epic Wits, Fire, Psychopomp, Sky, Awareness, Command,
    Control, Empathy, Presence, Stealth, also Atar
  Brahma: >-
    Devas, Epic Intelligence, Epic Perception, Earth, Fertility, Magic, Mystery, Psychopomp, Sun,
    Academics, Art, Craft, Empathy, Integrity, Science, also Adi-kavi, also Chatur-mukha,
    also Dhatri, also Sanat
  Ganesha: >-
    Devas, Epic Intelligence, Epic Perception, Animal, Earth, Fire, Magic, Mystery, Prophecy,
    Psychopomp, Academics, Athletics, Awareness, Command, Fortitude, Science, also Ganapati,
    also Ganesa, also Gaja-anana
  Indra: >-
    Devas, Epic Stamina, Epic Strength, Fertility, Sky, War, Water, Brawl, Control, Marksmanship,
    Medicine, Melee, Politics, also Parjanya, also Sakra, also Vritrahan
  Kali: >-
    Devas, Epic Appearance, Epic Strength, Chaos, Darkness, Death, War, Awareness, Brawl, Fortitude,
    Melee, Occult, Presence, also Durga, also Bhavaratini, also Kalaratri
  Lakshmi: >-
    Devas, Epic Appearance, Epic Perception, Fertility, Guardian, Health, Mystery, Moon, Psychopomp,
    Water, Awareness, Empathy, Integrity, Politics, Presence, Thrown, also Lola, also Indira,
    also Sri, also Padma
  Parvati: >-
    Devas, Epic Charisma, Epic Manipulation, Epic Wits, Guardian, Health, Magic, Craft, Empathy,
    Medicine, Occult, Presence, Survival, also Shakti, also Sati
  Sarasvati: >-
    Devas, Epic Appearance, Epic Intelligence, Fertility, Health, Prophecy, Water, Academics, Art,
    Awareness, Craft, Medicine, Science, also Saraswati, also Maha Saraswati
  Shiva: >-
    Devas, Epic Appearance, Epic Dexterity, Epic Stamina, Chaos, Fire, Darkness, Mystery, Magic,
    War, Athletics, Brawl, Command, Fortitude, Melee, Survival, also Sada-Shiva,
    also Chandra-sekhara, also Nataraja
  Surya: >-
    Devas, Epic Manipulation, Epic Strength, Animal, Chaos, Fire, Health, Sun, Prophecy, Mystery,
    Awareness, Brawl, Investigation, Marksmanship, Occult, Thrown, also Shurias, also Pushan,
    also Vivasvat
  Vishnu: >-
    Devas, Epic Charisma, Epic Intelligence, Epic Perception, Epic Strength, Animal, Fertility,
    Guardian, Health, Magic, Psychopomp, Water, Animal Ken, Awareness, Command, Empathy, Presence,
    Stealth, also Visnu, also Narayana, also Kesava, also Pundarikaksha
  Yama: >-
    Devas, Epic Intelligence, Epic Stamina, Death, Earth, Justice, Psychopomp, Animal Ken, Control,
    Integrity, Occult, Stealth, Survival, also Dharmaraja
  Anahita: >-
    Yazata, Epic Appearance, Epic Charisma, Epic Intelligence, Health, War, Water, Academics, Brawl,
    Empathy, Fortitude, Medicine, Politics, also Ardvi Sura, also Ardwisur Anahid, also Anahid,
    also Anahit
  Ard: >-
    Yazata, Epic Dexterity, Epic Wits, Fertility, Magic, Academics, Athletics, Empathy,
    Investigation, Larceny, Stealth, also Ashi, also Ashi Vanghuhi, also Ashi Vanuhi,
    also Ahrishwang
  Haoma: >-
    Yazata, Epic Strength, Earth, Fertility, Health, Magic, Athletics, Brawl, Craft, Medicine,
    Science, Survival, also Hom
  Mah: >-
    Yazata, Epic Intelligence, Epic Wits, Animal, Moon, Animal Ken, Art, Larceny, Occult, Science,
    Stealth, also Maonghah
  Mithra: >-
    Yazata, Epic Charisma, Epic Strength, Fire, Justice, Psychopomp, Sun, War, Command, Integrity,
    Investigation, Melee, Politics, Presence, also Mithras, also Mitra, also Mihr, also Mehr
  Sraosha: >-
    Yazata, Epic Appearance, Epic Perception, Guardian, Justice, Prophecy, Awareness, Empathy,
    Fortitude, Integrity, Medicine, Presence, also Srosh, also Sorush, also Sroshdatak
  Tishtrya: >-
    Yazata, Epic Stamina, Animal, Guardian, Fertility, Stars, Water, Art, Empathy, Fortitude,
    Integrity, Marksmanship, Thrown, also Tiri, also Tir
  Vahram: >-
    Yazata, Epic Stamina, Epic Strength, Animal, Fire, War, Brawl, Command, Craft, Marksmanship,
    Melee, Thrown, also Bahram, also Behram, also Verethragna, also Wargaran
  Vayu: >-
    Yazata, Epic Dexterity, Epic Manipulation, Chaos, Death, Psychopomp, Sky, Athletics, Awareness,
    Control, Melee, Presence, Stealth, also Vata, also Vayu-Vata, also Ram
  Zam: >-
    Yazata, Epic Stamina, Earth, Mystery, Academics, Fortitude, Occult, Politics, Science, Survival,
    also Zamyat, also Zamyad, also Zam-Armatay
  Amnis: >-
    Atlantean, Epic Charisma, Epic Intelligence, Epic Stamina, Earth, Guardian, Health, Water,
    Empathy, Integrity, Medicine, Presence, Science, Survival
  Badarus: >-
    Atlantean, Epic Intelligence, Epic Stamina, Animal, Earth, Mystery, Psychopomp, Water,
    Academics, Awareness, Control, Investigation, Science, Survival
  Demosia: >-
    Atlantean, Epic Appearance, Epic Perception, Epic Wits, Animal, Darkness, Moon, Magic, Mystery,
    Awareness, Empathy, Integrity, Larceny, Occult, Stealth
  Heshon: >-
    Atlantean, Epic Appearance, Epic Dexterity, Epic Strength, Animal, Chaos, Stars, Fertility,
    Magic, Animal Ken, Athletics, Brawl, Melee, Stealth, Survival
  Kuros: >-
    Atlantean, Epic Dexterity, Epic Intelligence, Epic Wits, Magic, Psychopomp, Sky, Academics,
    Awareness, Investigation, Occult, Science, Stealth
  Skaft: >-
    Atlantean, Epic Charisma, Epic Intelligence, Epic Perception, Epic Wits, Earth, Fire, Academics,
    Art, Craft, Integrity, Investigation, Science
