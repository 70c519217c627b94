<?xml version="1.0" encoding="utf-8"?>
<places>
  <parent name="Felucca">
    <parent name="Emberwick">
      <child name="Market Square" x="230" y="232" z="0" />
    </parent>
    <parent name="Wilds">
      <child name="Crossroads" x="190" y="192" z="0" />
      <child name="Gull Point" x="300" y="200" z="0" />
      <child name="Drake's Roost" x="244" y="92" z="40" />
    </parent>
  </parent>
</places>
