<?xml version="1.0" encoding="utf-8"?>
<ServerRegions>
  <Facet name="Felucca">
    <region priority="50" name="Emberwick">
      <rect x="204" y="208" width="54" height="48" />
      <go x="230" y="232" z="0" />
    </region>
    <region priority="10" name="Whispering Wood">
      <rect x="96" y="104" width="72" height="70" />
    </region>
    <region priority="10" name="The Mirefen">
      <rect x="90" y="228" width="60" height="54" />
    </region>
    <region priority="10" name="Ashen Peak">
      <rect x="202" y="74" width="82" height="64" />
      <region priority="20" name="Cinder Hollow">
        <rect x="258" y="114" width="22" height="20" />
      </region>
    </region>
  </Facet>
  <Facet name="Trammel">
    <region priority="50" name="Emberwick">
      <rect x="204" y="208" width="54" height="48" />
    </region>
    <region priority="10" name="Whispering Wood">
      <rect x="96" y="104" width="72" height="70" />
    </region>
  </Facet>
</ServerRegions>
