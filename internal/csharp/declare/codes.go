package declare

import "artificers-scrollwork/internal/csharp/diag"

// The errors in usings and written types.
const (
	usingType            diag.Code = 138
	pointerInSafeCode    diag.Code = 214
	obsoleteUse          diag.Code = 619
	varOutsideBody       diag.Code = 825
	duplicateAlias       diag.Code = 1537
	usingStaticNamespace diag.Code = 7007
)

// The errors in a type's header.
const (
	circularBase         diag.Code = 146
	partsDifferInKind    diag.Code = 261
	partsDifferInAccess  diag.Code = 262
	partsDifferInBase    diag.Code = 263
	partsDifferInParams  diag.Code = 264
	abstractSealedClass  diag.Code = 418
	staticSealedClass    diag.Code = 441
	sealedBase           diag.Code = 509
	structCycle          diag.Code = 523
	baseIsNoInterface    diag.Code = 527
	duplicateInterface   diag.Code = 528
	circularInterface    diag.Code = 529
	specialBase          diag.Code = 644
	typeParameterBase    diag.Code = 689
	staticBase           diag.Code = 709
	staticClassBase      diag.Code = 713
	staticClassInterface diag.Code = 714
	enumBase             diag.Code = 1008
	privateInNamespace   diag.Code = 1527
	severalBases         diag.Code = 1721
	baseAfterInterface   diag.Code = 1722
)

// The errors in modifiers and bodies.
const (
	badModifier           diag.Code = 106
	severalAccesses       diag.Code = 107
	staticVirtual         diag.Code = 112
	overrideAndNew        diag.Code = 113
	staticConstructorArgs diag.Code = 132
	externWithBody        diag.Code = 179
	abstractExtern        diag.Code = 180
	sealedNonOverride     diag.Code = 238
	abstractWithBody      diag.Code = 500
	missingBody           diag.Code = 501
	abstractSealed        diag.Code = 502
	abstractVirtual       diag.Code = 503
	staticConstant        diag.Code = 504
	abstractInConcrete    diag.Code = 513
	staticConstructorCall diag.Code = 514
	staticConstructorMods diag.Code = 515
	fieldInInterface      diag.Code = 525
	interfaceConstructor  diag.Code = 526
	virtualInSealed       diag.Code = 549
	destructorName        diag.Code = 574
	destructorOutside     diag.Code = 575
	privateVirtual        diag.Code = 621
	protectedInStruct     diag.Code = 666
	readonlyVolatile      diag.Code = 678
	abstractField         diag.Code = 681
	instanceInStatic      diag.Code = 708
	constructorInStatic   diag.Code = 710
	destructorInStatic    diag.Code = 711
	partialOutsidePartial diag.Code = 751
	partialUndefined      diag.Code = 759
	protectedInStatic     diag.Code = 1057
	asyncResult           diag.Code = 1983
	asyncWithoutBody      diag.Code = 1994
)

// The errors in the types of members.
const (
	eventType      diag.Code = 66
	constantValue  diag.Code = 145
	constantType   diag.Code = 283
	voidProperty   diag.Code = 547
	voidField      diag.Code = 670
	volatileType   diag.Code = 677
	staticParam    diag.Code = 721
	staticResult   diag.Code = 722
	staticVariable diag.Code = 723
	voidParam      diag.Code = 1536
)

// The errors in accessors.
const (
	eventAccessors        diag.Code = 65
	eventAccessorBody     diag.Code = 73
	accessorNotNarrower   diag.Code = 273
	bothAccessorsNarrowed diag.Code = 274
	loneAccessorNarrowed  diag.Code = 276
	privateAbstractPart   diag.Code = 442
	noAccessors           diag.Code = 548
	duplicateAccessor     diag.Code = 1007
	indexerWithoutParams  diag.Code = 1551
	initialValueNotAuto   diag.Code = 8050
	autoWithoutGetter     diag.Code = 8051
)

// The errors in parameters and type parameters.
const (
	duplicateParam       diag.Code = 100
	paramsType           diag.Code = 225
	paramsNotLast        diag.Code = 231
	duplicateConstraint  diag.Code = 405
	classConstraintLate  diag.Code = 406
	paramNamedAsType     diag.Code = 412
	classAndKind         diag.Code = 450
	inheritedConstraints diag.Code = 460
	refNotAllowed        diag.Code = 631
	duplicateTypeParam   diag.Code = 692
	typeParamNamedAsType diag.Code = 694
	sealedConstraint     diag.Code = 701
	specialConstraint    diag.Code = 702
	staticConstraint     diag.Code = 717
	thisNotFirst         diag.Code = 1100
	extensionNotStatic   diag.Code = 1105
	extensionClass       diag.Code = 1106
	extensionNested      diag.Code = 1109
	requiredAfterDefault diag.Code = 1737
	refWithDefault       diag.Code = 1741
	paramsWithDefault    diag.Code = 1751
	asyncRefParam        diag.Code = 1988
)

// The errors of a type that is less accessible than what it is used in.
const (
	hiddenResult         diag.Code = 50
	hiddenParam          diag.Code = 51
	hiddenFieldType      diag.Code = 52
	hiddenPropertyType   diag.Code = 53
	hiddenIndexerResult  diag.Code = 54
	hiddenIndexerParam   diag.Code = 55
	hiddenOperatorResult diag.Code = 56
	hiddenOperatorParam  diag.Code = 57
	hiddenDelegateResult diag.Code = 58
	hiddenDelegateParam  diag.Code = 59
	hiddenBase           diag.Code = 60
	hiddenInterface      diag.Code = 61
	hiddenConstraint     diag.Code = 703
	hiddenEventType      diag.Code = 7025
)

// The errors in overrides and implementations.
const (
	overridesNonEvent     diag.Code = 72
	nothingToOverride     diag.Code = 115
	overridesSealed       diag.Code = 239
	accessorNotPublic     diag.Code = 277
	overridesNonMethod    diag.Code = 505
	overridesNonVirtual   diag.Code = 506
	overrideAccess        diag.Code = 507
	overrideResult        diag.Code = 508
	hidesAbstract         diag.Code = 533
	abstractUnimplemented diag.Code = 534
	unimplemented         diag.Code = 535
	explicitNoInterface   diag.Code = 538
	explicitNoMember      diag.Code = 539
	explicitNotListed     diag.Code = 540
	overridesNonProperty  diag.Code = 544
	noGetterToOverride    diag.Code = 545
	noSetterToOverride    diag.Code = 546
	explicitExtraPart     diag.Code = 550
	explicitMissingPart   diag.Code = 551
	implementationStatic  diag.Code = 736
	implementationHidden  diag.Code = 737
	implementationResult  diag.Code = 738
	overrideType          diag.Code = 1715
	narrowerResult        diag.Code = 8830
	narrowerType          diag.Code = 8831
)

// The errors of names that are taken.
const (
	reservedName        diag.Code = 82
	namedAsNamespace    diag.Code = 101
	duplicateName       diag.Code = 102
	duplicateSignature  diag.Code = 111
	namedAsItsType      diag.Code = 542
	duplicateConversion diag.Code = 557
	differsByRefKind    diag.Code = 663
)

// The errors in operators.
const (
	operatorUnpaired      diag.Code = 216
	conversionInterface   diag.Code = 552
	conversionBase        diag.Code = 553
	conversionDerived     diag.Code = 554
	conversionIdentity    diag.Code = 555
	conversionUnrelated   diag.Code = 556
	operatorModifiers     diag.Code = 558
	unaryOperand          diag.Code = 562
	binaryOperand         diag.Code = 563
	voidOperator          diag.Code = 590
	operatorInStaticClass diag.Code = 715
)

// The errors in attributes.
const (
	duplicateAttribute diag.Code = 579
	attributeTarget    diag.Code = 592
	notAnAttribute     diag.Code = 616
	abstractAttribute  diag.Code = 653
)
