# Regulators' pins, model-transcribed from the datasheet that the catalogue's values come from.
# `parts` are the starts of part numbers, and the longest that fits wins. `packages` narrows an entry to those.
# `pins` are number:name. A pad that the datasheet leaves unnumbered is not here. `drawing` marks a page with no table.
- {parts: [AMS1117], packages: [SOT-223, TO-252], page: 1, pins: "1:Ground/Adjust 2:VOUT 3:VIN"}
- {parts: [AP6335], page: 3, pins: "1:VIN 2:EN 3:FB 4:COMP 5:PG 6:BST 7:NC 8:GND 9:SW"}
- {parts: [LM1117], packages: [SOT-223], page: 3, pins: "1:ADJ/GND 2:VOUT 3:VIN 4:VOUT"}
- {parts: [LM1117], packages: [TO-252, TO-263, TO-220], page: 3, pins: "1:ADJ/GND 2:VOUT 3:VIN"}
- {parts: [LM1117], packages: [WSON-8], page: 3, pins: "1:ADJ/GND 2:VIN 3:VIN 4:VIN 5:VOUT 6:VOUT 7:VOUT"}
- {parts: [LM2596], page: 2, drawing: true, pins: "1:+VIN 2:Output 3:GND 4:Feedback 5:ON/OFF"}
- {parts: [LM317], packages: [SOT-223], page: 3, pins: "1:ADJUST 2:OUTPUT 3:INPUT 4:OUTPUT"}
- {parts: [LM317], packages: [TO-263, TO-220], page: 3, pins: "1:ADJUST 2:OUTPUT 3:INPUT"}
- parts: [LM5117]
  packages: [HTSSOP-20]
  page: 4
  pins: "1:UVLO 2:DEMB 3:RES 4:SS 5:RT 6:AGND 7:VCCDIS 8:FB 9:COMP 10:CM 11:RAMP 12:CS 13:CSG 14:PGND 15:LO 16:VCC 17:SW 18:HO 19:HB 20:VIN"
- parts: [LM5117]
  packages: [WQFN-24]
  page: 4
  pins: "24:UVLO 1:DEMB 2:RES 3:SS 4:RT 5:AGND 7:VCCDIS 8:FB 9:COMP 10:CM 11:RAMP 12:CS 13:CSG 14:PGND 15:LO 16:VCC 18:SW 19:HO 20:HB 22:VIN"
- {parts: [LM5164], page: 3, pins: "1:GND 2:VIN 3:EN/UVLO 4:RON 5:FB 6:PGOOD 7:BST 8:SW"}
- {parts: [LMR16030S], page: 3, pins: "1:BOOT 2:VIN 3:EN 4:RT/SYNC 5:FB 6:SS 7:GND 8:SW 9:Pad"}
- {parts: [LMR16030P], page: 3, pins: "1:BOOT 2:VIN 3:EN 4:RT/SYNC 5:FB 6:PGOOD 7:GND 8:SW 9:Pad"}
- {parts: [LMR33630], packages: [HSOIC-8], page: 4, pins: "1:PGND 2:VIN 3:EN 4:PG 5:FB 6:VCC 7:BOOT 8:SW"}
- {parts: [LMR33630], packages: [VQFN-12], page: 4, pins: "1:PGND 2:VIN 3:NC 4:BOOT 5:VCC 6:AGND 7:FB 8:PG 9:EN 10:VIN 11:PGND 12:SW"}
- {parts: [MP1584], page: 4, pins: "1:SW 2:EN 3:COMP 4:FB 5:GND 6:FREQ 7:VIN 8:BST"}
- {parts: [MT3608], page: 2, pins: "1:SW 2:GND 3:FB 4:EN 5:IN 6:NC"}
- {parts: [TLV1117], packages: [SOT-223, TO-252, TO-263, TO-220], page: 3, pins: "1:ADJ/GND 2:OUTPUT 3:INPUT"}
- {parts: [TLV1117], packages: [SON-8], page: 3, pins: "1:ADJ/GND 2:INPUT 3:INPUT 4:INPUT 5:OUTPUT 6:OUTPUT 7:OUTPUT 8:NC"}
- parts: [TPS40170]
  page: 3
  pins: "1:ENABLE 2:SYNC 3:M/S 4:RT 5:SS 6:TRK 7:FB 8:COMP 9:AGND 10:VDD 11:PGOOD 12:ILIM 13:PGND 14:LDRV 15:VBP 16:SW 17:HDRV 18:BOOT 19:VIN 20:UVLO"
- {parts: [TPS54202, TPS54302], page: 3, pins: "1:GND 2:SW 3:VIN 4:FB 5:EN 6:BOOT"}
- {parts: [TPS5430, TPS5431], page: 3, pins: "1:BOOT 2:NC 3:NC 4:VSENSE 5:ENA 6:GND 7:VIN 8:PH"}
- {parts: [TPS5450], page: 3, pins: "1:BOOT 2:NC 3:NC 4:VSENSE 5:ENA 6:GND 7:VIN 8:PH 9:PowerPAD"}
- {parts: [TPS54331D], page: 3, pins: "1:BOOT 2:VIN 3:EN 4:SS 5:VSENSE 6:COMP 7:GND 8:PH"}
- {parts: [TPS54331DDA], page: 3, pins: "1:BOOT 2:VIN 3:EN 4:SS 5:VSENSE 6:COMP 7:GND 8:PH 9:PowerPAD"}
- {parts: [TPS54360], page: 4, pins: "1:BOOT 2:VIN 3:EN 4:RT/CLK 5:FB 6:COMP 7:GND 8:SW 9:Pad"}
- {parts: [TPS54560], page: 4, pins: "1:BOOT 2:VIN 3:EN 4:RT/CLK 5:FB 6:COMP 7:GND 8:SW"}
- parts: [TPS55340RTE]
  page: 3
  grounded: [SYNC, NC]
  pins: "1:SW 2:VIN 3:EN 4:SS 5:SYNC 6:AGND 7:COMP 8:FB 9:FREQ 10:NC 11:PGND 12:PGND 13:PGND 14:NC 15:SW 16:SW"
- {parts: [TPS55340PWP], page: 3, grounded: [SYNC, NC], pins: "1:SW 2:SW 3:VIN 4:EN 5:SS 6:SYNC 7:AGND 8:COMP 9:FB 10:FREQ 11:NC 12:PGND 13:PGND 14:PGND"}
- {parts: [TPS56320], page: 3, pins: "1:GND 2:SW 3:VIN 4:VFB 5:EN 6:VBST"}
- {parts: [TPS61023], page: 3, pins: "1:FB 2:EN 3:VIN 4:GND 5:SW 6:VOUT"}
- parts: [TPS61088]
  page: 3
  pins: "1:VCC 2:EN 3:FSW 4:SW 5:SW 6:SW 7:SW 8:BOOT 9:VIN 10:SS 11:NC 12:NC 13:MODE 14:VOUT 15:VOUT 16:VOUT 17:FB 18:COMP 19:ILIM 20:AGND 21:PGND"
- {parts: [XL4015], page: 2, pins: "1:GND 2:FB 3:SW 4:VC 5:VIN"}
- {parts: [XL6009], page: 2, pins: "1:GND 2:EN 3:SW 4:VIN 5:FB"}
- {parts: [XL7015], page: 2, pins: "1:VIN 2:SW 3:GND 4:FB 5:EN"}
