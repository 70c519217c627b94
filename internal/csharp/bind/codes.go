package bind

import "artificers-scrollwork/internal/csharp/diag"

// Roslyn's codes for errors about names and members.
const (
	errThisInStatic        diag.Code = 26
	errThisUnavailable     diag.Code = 27
	errEventOutsideType    diag.Code = 70
	errEventWithoutField   diag.Code = 79
	errUnknownName         diag.Code = 103
	errNotInType           diag.Code = 117
	errWrongKind           diag.Code = 118
	errNotAValue           diag.Code = 119
	errNeedsObject         diag.Code = 120
	errInaccessible        diag.Code = 122
	errNoGetter            diag.Code = 154
	errBareBase            diag.Code = 175
	errStaticThroughValue  diag.Code = 176
	errAmbiguousMember     diag.Code = 229
	errNotInNamespace      diag.Code = 234
	errInInitializer       diag.Code = 236
	errUnknownType         diag.Code = 246
	errHiddenGetter        diag.Code = 271
	errTakesNoTypeArgs     diag.Code = 307
	errTypeThroughValue    diag.Code = 572
	errObsolete            diag.Code = 619
	errUnknownMember       diag.Code = 1061
	errBaseInStatic        diag.Code = 1511
	errBaseUnavailable     diag.Code = 1512
	errProtectedThrough    diag.Code = 1540
	errCapturedRef         diag.Code = 1628
	errQueryNeedsLinq      diag.Code = 1935
	errNoQueryPattern      diag.Code = 1936
	errNotInvocable        diag.Code = 1955
	errStaticCapture       diag.Code = 8421
	errStaticLambdaCapture diag.Code = 8820
)

// The codes for calls and for new.
const (
	errAmbiguousCall      diag.Code = 121
	errAbstractNew        diag.Code = 144
	errMethodExpected     diag.Code = 149
	errVariableSize       diag.Code = 150
	errAbstractBase       diag.Code = 205
	errNegativeSize       diag.Code = 248
	errNoNewConstraint    diag.Code = 304
	errTypeArgCount       diag.Code = 305
	errNotGeneric         diag.Code = 308
	errNoInference        diag.Code = 411
	errCallsItself        diag.Code = 516
	errBadAttributeMember diag.Code = 617
	errBracesWithoutArray diag.Code = 622
	errNestedBraces       diag.Code = 623
	errStaticNew          diag.Code = 712
	errNoElementType      diag.Code = 826
	errRowExpected        diag.Code = 846
	errArrayLength        diag.Code = 847
	errArgumentCount      diag.Code = 1501
	errBadArgument        diag.Code = 1503
	errDelegateArgCount   diag.Code = 1593
	errExtraMode          diag.Code = 1615
	errMissingMode        diag.Code = 1620
	errConstructorCount   diag.Code = 1729
	errNoSuchParameter    diag.Code = 1739
	errParameterTaken     diag.Code = 1744
	errInitializedTwice   diag.Code = 1912
	errInitializedStatic  diag.Code = 1914
	errNotACollection     diag.Code = 1922
	errBadReceiver        diag.Code = 1929
	errBadAdd             diag.Code = 1950
	errMissingArgument    diag.Code = 7036
	errNotARecord         diag.Code = 8858
)

// The codes for conversions, operators and constants.
const (
	errBadOperands       diag.Code = 19
	errDivisionByZero    diag.Code = 20
	errNoIndexer         diag.Code = 21
	errIndexCount        diag.Code = 22
	errBadOperand        diag.Code = 23
	errNoConversion      diag.Code = 29
	errNoCast            diag.Code = 30
	errConstantRange     diag.Code = 31
	errAmbiguousOperator diag.Code = 34
	errNullValue         diag.Code = 37
	errNoAs              diag.Code = 39
	errAsValueType       diag.Code = 77
	errCircularConstant  diag.Code = 110
	errNoMatchingMethod  diag.Code = 123
	errNotConstant       diag.Code = 133
	errNoCommonType      diag.Code = 173
	errAttributeValue    diag.Code = 182
	errOverflow          diag.Code = 220
	errCastOverflow      diag.Code = 221
	errNeedsCast         diag.Code = 266
	errNullTypeParam     diag.Code = 403
	errWrongReturnType   diag.Code = 407
	errAsTypeParam       diag.Code = 413
	errMethodAsValue     diag.Code = 428
	errNeedsSuffix       diag.Code = 664
	errLambdaNoReturn    diag.Code = 1643
	errLambdaAsValue     diag.Code = 1660
	errLambdaParams      diag.Code = 1661
	errLambdaReturn      diag.Code = 1662
	errLambdaParamType   diag.Code = 1678
	errDefaultValue      diag.Code = 1736
	errDefaultType       diag.Code = 1750
	errVoidLambdaReturn  diag.Code = 8030
	errCaseHandled       diag.Code = 8120
	errImpossiblePattern diag.Code = 8121
	errElementCount      diag.Code = 8132
	errPatternValue      diag.Code = 9135
)

// The codes for what cannot be assigned to.
const (
	errNotAssignable     diag.Code = 131
	errReadonly          diag.Code = 191
	errReadonlyRef       diag.Code = 192
	errStaticReadonly    diag.Code = 198
	errStaticReadonlyRef diag.Code = 199
	errNoSetter          diag.Code = 200
	errPropertyRef       diag.Code = 206
	errHiddenSetter      diag.Code = 272
	errNotIncrementable  diag.Code = 1059
	errValueRef          diag.Code = 1510
	errAssignsThis       diag.Code = 1604
	errAssignsCopy       diag.Code = 1612
	errInReadonly        diag.Code = 1648
	errInStaticReadonly  diag.Code = 1650
	errInFixedLocal      diag.Code = 1654
	errFixedLocal        diag.Code = 1656
	errFixedLocalRef     diag.Code = 1657
	errInitOnly          diag.Code = 8852
)

// The codes for statements.
const (
	errLocalModifier     diag.Code = 106
	errReturnNeedsValue  diag.Code = 126
	errReturnHasValue    diag.Code = 127
	errDuplicateLocal    diag.Code = 128
	errShadowingLocal    diag.Code = 136
	errNoLoop            diag.Code = 139
	errDuplicateLabel    diag.Code = 140
	errDuplicateCase     diag.Code = 152
	errNotAnException    diag.Code = 155
	errRethrow           diag.Code = 156
	errShadowingLabel    diag.Code = 158
	errUnknownLabel      diag.Code = 159
	errCaughtEarlier     diag.Code = 160
	errLockOnValue       diag.Code = 185
	errNotAStatement     diag.Code = 201
	errForEachMethod     diag.Code = 446
	errStaticLocal       diag.Code = 723
	errVarWithoutType    diag.Code = 815
	errVarWithoutValue   diag.Code = 818
	errVarWithSeveral    diag.Code = 819
	errVarWithBraces     diag.Code = 820
	errUsedEarly         diag.Code = 841
	errUsedEarlyHiding   diag.Code = 844
	errAfterGeneralCatch diag.Code = 1017
	errNotEnumerable     diag.Code = 1579
	errNotDisposable     diag.Code = 1674
	errTaskReturnsValue  diag.Code = 1997
	errAwaitVoid         diag.Code = 4008
	errAwaitInFunction   diag.Code = 4032
	errAwaitInVoidMethod diag.Code = 4033
	errAwaitInLambda     diag.Code = 4034
	errUntypedSwitch     diag.Code = 8506
	errUntypedDefault    diag.Code = 8716
	errUntypedNew        diag.Code = 8754
	errUntypedLambda     diag.Code = 8917
	errUntypedCollection diag.Code = 9176
)
