package metadata

// table is the number of a metadata table (II.22).
type table uint8

// The tables. Some are named only because their sizes decide where the others start.
const (
	moduleTable table = iota
	typeRefTable
	typeDefTable
	fieldPointerTable
	fieldTable
	methodPointerTable
	methodTable
	paramPointerTable
	paramTable
	interfaceTable
	memberRefTable
	constantTable
	attributeTable
	marshalTable
	securityTable
	classLayoutTable
	fieldLayoutTable
	signatureTable
	eventMapTable
	eventPointerTable
	eventTable
	propertyMapTable
	propertyPointerTable
	propertyTable
	semanticsTable
	methodImplTable
	moduleRefTable
	typeSpecTable
	implMapTable
	fieldAddressTable
	editLogTable
	editMapTable
	assemblyTable
	assemblyProcessorTable
	assemblySystemTable
	assemblyRefTable
	assemblyRefProcessorTable
	assemblyRefSystemTable
	fileTable
	exportedTypeTable
	resourceTable
	nestingTable
	typeParamTable
	methodSpecTable
	constraintTable
	tableCount

	unusedTag = tableCount
)

// column is the type of a column: a number of a fixed size, an offset into a heap, or a link to a row.
type column struct {
	size    uint32
	heap    byte    // the heap's bit in the header, which says that its offsets take four bytes
	targets []table // with several, the low bits of a link choose among them
}

func linkTo(targets ...table) column { return column{targets: targets} }

var (
	short, long                        = column{size: 2}, column{size: 4}
	textColumn, guidColumn, blobColumn = column{heap: 1}, column{heap: 2}, column{heap: 4}

	anyType        = linkTo(typeDefTable, typeRefTable, typeSpecTable)
	anyMethod      = linkTo(methodTable, memberRefTable)
	implementation = linkTo(fileTable, assemblyRefTable, exportedTypeTable)
	hasAttribute   = linkTo(
		methodTable, fieldTable, typeRefTable, typeDefTable, paramTable, interfaceTable, memberRefTable, moduleTable,
		securityTable, propertyTable, eventTable, signatureTable, moduleRefTable, typeSpecTable, assemblyTable,
		assemblyRefTable, fileTable, exportedTypeTable, resourceTable, typeParamTable, constraintTable, methodSpecTable,
	)
	typeScope     = linkTo(moduleTable, moduleRefTable, assemblyRefTable, typeRefTable)
	memberParent  = linkTo(typeDefTable, typeRefTable, moduleRefTable, methodTable, typeSpecTable)
	attributeCtor = linkTo(unusedTag, unusedTag, methodTable, memberRefTable, unusedTag)
)

var schema = [tableCount][]column{
	moduleTable:               {short, textColumn, guidColumn, guidColumn, guidColumn},
	typeRefTable:              {typeScope, textColumn, textColumn},
	typeDefTable:              {long, textColumn, textColumn, anyType, linkTo(fieldTable), linkTo(methodTable)},
	fieldPointerTable:         {linkTo(fieldTable)},
	fieldTable:                {short, textColumn, blobColumn},
	methodPointerTable:        {linkTo(methodTable)},
	methodTable:               {long, short, short, textColumn, blobColumn, linkTo(paramTable)},
	paramPointerTable:         {linkTo(paramTable)},
	paramTable:                {short, short, textColumn},
	interfaceTable:            {linkTo(typeDefTable), anyType},
	memberRefTable:            {memberParent, textColumn, blobColumn},
	constantTable:             {short, linkTo(fieldTable, paramTable, propertyTable), blobColumn},
	attributeTable:            {hasAttribute, attributeCtor, blobColumn},
	marshalTable:              {linkTo(fieldTable, paramTable), blobColumn},
	securityTable:             {short, linkTo(typeDefTable, methodTable, assemblyTable), blobColumn},
	classLayoutTable:          {short, long, linkTo(typeDefTable)},
	fieldLayoutTable:          {long, linkTo(fieldTable)},
	signatureTable:            {blobColumn},
	eventMapTable:             {linkTo(typeDefTable), linkTo(eventTable)},
	eventPointerTable:         {linkTo(eventTable)},
	eventTable:                {short, textColumn, anyType},
	propertyMapTable:          {linkTo(typeDefTable), linkTo(propertyTable)},
	propertyPointerTable:      {linkTo(propertyTable)},
	propertyTable:             {short, textColumn, blobColumn},
	semanticsTable:            {short, linkTo(methodTable), linkTo(eventTable, propertyTable)},
	methodImplTable:           {linkTo(typeDefTable), anyMethod, anyMethod},
	moduleRefTable:            {textColumn},
	typeSpecTable:             {blobColumn},
	implMapTable:              {short, linkTo(fieldTable, methodTable), textColumn, linkTo(moduleRefTable)},
	fieldAddressTable:         {long, linkTo(fieldTable)},
	editLogTable:              {long, long},
	editMapTable:              {long},
	assemblyTable:             {long, long, long, long, blobColumn, textColumn, textColumn},
	assemblyProcessorTable:    {long},
	assemblySystemTable:       {long, long, long},
	assemblyRefTable:          {long, long, long, blobColumn, textColumn, textColumn, blobColumn},
	assemblyRefProcessorTable: {long, linkTo(assemblyRefTable)},
	assemblyRefSystemTable:    {long, long, long, linkTo(assemblyRefTable)},
	fileTable:                 {long, textColumn, blobColumn},
	exportedTypeTable:         {long, long, textColumn, textColumn, implementation},
	resourceTable:             {long, long, textColumn, implementation},
	nestingTable:              {linkTo(typeDefTable), linkTo(typeDefTable)},
	typeParamTable:            {short, short, linkTo(typeDefTable, methodTable), textColumn},
	methodSpecTable:           {anyMethod, blobColumn},
	constraintTable:           {linkTo(typeParamTable), anyType},
}

// The positions of the columns that are read. A type's name and namespace lie alike in its two tables.
const (
	typeRefScope                                                          = 0
	typeFlags, typeName, typeNamespace, typeBase, typeFields, typeMethods = 0, 1, 2, 3, 4, 5
	fieldFlags, fieldName, fieldSignature                                 = 0, 1, 2
	methodFlags, methodName, methodSignature, methodParams                = 2, 3, 4, 5
	paramFlags, paramPosition, paramName                                  = 0, 1, 2
	interfaceClass, interfaceType                                         = 0, 1
	memberRefParent                                                       = 0
	constantType, constantParent, constantValue                           = 0, 1, 2
	attributeParent, attributeConstructor, attributeValue                 = 0, 1, 2
	mapParent, mapFirst                                                   = 0, 1
	eventName, eventType                                                  = 1, 2
	propertyName, propertySignature                                       = 1, 2
	semanticsRole, semanticsMethod, semanticsOwner                        = 0, 1, 2
	typeSpecSignature                                                     = 0
	assemblyName, assemblyRefName                                         = 5, 4
	nestingInner, nestingOuter                                            = 0, 1
	typeParamFlags, typeParamOwner, typeParamName                         = 1, 2, 3
	constraintOwner, constraintType                                       = 0, 1
)
