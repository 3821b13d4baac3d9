# How datasheets are laid out and signed.

# Titles of sections, by what the section holds. Where a heading has the words of two, the earlier wins.
sections:
  aside: [table of contents, contents, revision history, document revision history, important notice,
    important notice and disclaimer, disclaimer, legal disclaimer notice, trademarks, glossary, related parts,
    device and documentation support, support resources, community resources, electrostatic discharge caution,
    receiving notification of documentation updates, worldwide sales and service, 目录, 修订历史记录, 重要声明, 重要声明和免责声明]
  curves: [typical characteristics, typical performance characteristics, typical performance curves, application curves,
    typical operating characteristics, typical electrical and thermal characteristics, typical mosfet characteristics,
    electrical characteristics diagrams, ratings and characteristics curves, characteristic curves, typical performance,
    typical diode characteristics, characteristics curves, 典型特性, 典型性能特征, 特性曲线, 应用曲线]
  ratings: [absolute maximum ratings, maximum ratings, absolute ratings, recommended operating conditions,
    operating conditions, operating ratings, electrical characteristics, electrical specifications, esd ratings,
    handling ratings, thermal information, thermal characteristics, thermal resistance, timing requirements,
    timing characteristics, switching characteristics, system characteristics, general specifications,
    绝对最大额定值, 极限参数, 推荐工作条件, 建议运行条件, 电气特性, 电气特征, 时序要求, 电气参数, 电特性, 热性能信息]
  layout: [layout, layout guidelines, layout example, layout considerations, pcb layout, pcb layout guide,
    layout recommendations, pc board layout, pcb layout guidelines, pc board layout recommendations, 布局, 布局指南, 布局示例, 布线]
  application: [application and implementation, application information, applications information, application hints,
    detailed design procedure, design procedure, design example, typical application, typical application circuit,
    typical system application, component selection, 应用信息, 应用和实施, 应用和实现, 典型应用, 典型应用电路, 系统典型应用, 详细设计过程]
  ordering: [ordering information, order information, package option addendum, packaging information,
    package materials information, tape and reel information, 订购信息]
  pins: [pin configuration and functions, pin configuration, pin functions, pin description, pin assignments,
    pin function description, pin connections,
    引脚配置, 引脚描述, 引脚配置和功能, 引脚定义]
  other: [features, applications, description, general description, detailed description, operation, specifications,
    functional description, block diagram, function block, functional block diagram,
    package information, package description, package outline, dimensions, shape and dimensions,
    package dimensions, physical dimensions, package marking information, product identification system,
    product identification, marking, standard ratings, 特性, 特点, 应用, 说明, 描述, 方框图, 物理尺寸, 规格]

# What a guide calls itself.
guides: [application note, application report, application brief, design guide, design note, reference design,
  user guide, user's guide, evaluation module, evaluation board, test report, white paper, design rules, checklist,
  应用笔记, 应用手册, 应用报告, 设计指南, 参考设计, 用户指南, 设计规范]

# Words in capitals that stand before "series" and name none.
not_series: [THE, SMD, SMT, NEW, ALL, THIS, LED, MLCC, IN, E6, E12, E24, E96]

# How a revision is printed, as patterns whose group is the revision. The first that is found counts.
revisions:
  - '\b((?:S[A-Z]{3}|ZHC[A-Z])[A-Z\d]{2}\d[A-Z]?)(?= ?- ?[A-Z]{3}|$)'  # Texas Instruments
  - '\b(DS\d{8}[A-Z])\b'  # Microchip
  - '\b((?:Rev|REV)(?:ision|ised)?(?:[.:] ?| )(?:\d[\w./-]*\w|\d|[A-Z]\d?\b))'
  - '^(\d{4,6}f[a-z]?)$'  # Linear Technology
  - '\b(CAT\. ?(?:No\. )?[A-Z]?\d{4}[A-Z]?)'
  - '\b((?:Version|Ver\.|版本):? ?V?\d[\w.]*)'
  - '\d{4} (V\.\d+)\b'

# A maker's name as the library prints it: how else its sheets are signed. makers.yaml has its other names.
signatures:
  Advanced Monolithic Systems: []
  Aerosemi: []
  Alpha & Omega Semiconductor: [aosmd]
  Analog Devices: [analog.com, linear.com]
  Bourns: []
  Cjiang: []
  Coilcraft: []
  Diodes Incorporated: [diodes.com]
  Infineon: []
  KEMET: []
  MDD: []
  Microchip: [micrel]
  Monolithic Power Systems: [monolithicpower]
  Murata: []
  Nexperia: []
  Nichicon: []
  Nippon Chemi-Con: [chemi-con]
  NXP: []
  onsemi: [semiconductor components industries]
  Panasonic: []
  Renesas: [intersil]
  Richtek: []
  ROHM: []
  Rubycon: []
  Samsung: []
  SG Micro: []
  Silergy: []
  STMicroelectronics: [st.com]
  Sumida: []
  Sunlord: []
  SXN: [sxndz]
  Taiyo Yuden: []
  TDK: []
  Texas Instruments: [ti.com, national.com]
  Toshiba: []
  Vishay: []
  Würth Elektronik: [we-online]
  XLSEMI: []
  Yageo: []
