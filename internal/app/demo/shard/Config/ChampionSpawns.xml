<?xml version="1.0" encoding="utf-8"?>
<championSystem>
  <spawn name="Mirefen Altar" type="VerminHorde">
    <location x="122" y="240" z="0" map="Felucca" />
  </spawn>
</championSystem>
