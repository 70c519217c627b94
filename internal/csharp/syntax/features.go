package syntax

import "artificers-scrollwork/internal/csharp/diag"

// Feature is a part of C# that not every version has.
type Feature struct {
	name  string
	since version
	code  diag.Code // where Roslyn has one for this feature alone
}

// The features that it may take binding to find. See File.Require.
var (
	FeatureNameof                 = Feature{"nameof", 60, 0}
	FeatureNamedBeforePositional  = Feature{"a named argument before an unnamed one", 72, 1738}
	FeatureEnumConstraint         = Feature{"an enum or delegate constraint", 73, 0}
	FeatureTupleEquality          = Feature{"comparing tuples", 73, 0}
	FeatureNullableReference      = Feature{"a nullable reference type", 80, 0}
	FeatureOverrideConstraint     = Feature{"a constraint on an override", 80, 0}
	FeatureExhaustiveSwitch       = Feature{"a switch whose cases cover every value", 80, 0}
	FeatureShadowing              = Feature{"a name that hides one outside its lambda", 80, 136}
	FeatureNativeInteger          = Feature{"nint or nuint", 90, 0}
	FeatureTypePattern            = Feature{"a type as a pattern without a variable", 90, 0}
	FeatureTargetTypedConditional = Feature{"?: whose branches have no common type", 90, 8957}
	FeatureCovariantReturn        = Feature{"an override with a narrower result", 90, 0}
	FeatureInferredDelegate       = Feature{"a lambda or method without a delegate type", 100, 0}
	FeatureAutoDefaultStruct      = Feature{"a struct constructor that leaves fields unassigned", 110, 0}
	FeatureInlineArray            = Feature{"an inline array", 120, 0}
	FeatureParamsCollection       = Feature{"params on a type that is not an array", 130, 0}
	FeatureFieldKeyword           = Feature{"the field keyword", 140, 0}
)

// The features that syntax alone shows.
var (
	featureInterpolation       = Feature{"an interpolated string", 60, 0}
	featureConditionalAccess   = Feature{"the ?. operator", 60, 0}
	featureUsingStatic         = Feature{"using static", 60, 0}
	featurePropertyInitializer = Feature{"a property with an initial value", 60, 0}
	featureGetOnlyProperty     = Feature{"an automatic property without a setter", 60, 0}
	featureExpressionBody      = Feature{"a member with a => body", 60, 0}
	featureExceptionFilter     = Feature{"a catch with when", 60, 0}
	featureIndexInitializer    = Feature{"an initializer with an index", 60, 0}

	featureBinaryLiteral         = Feature{"a binary number", 70, 0}
	featureDigitSeparator        = Feature{"a number with _ in it", 70, 0}
	featureTuple                 = Feature{"a tuple", 70, 0}
	featureOutVariable           = Feature{"a variable declared after out", 70, 0}
	featurePattern               = Feature{"a pattern", 70, 0}
	featureThrowExpression       = Feature{"a throw expression", 70, 0}
	featureLocalFunction         = Feature{"a local function", 70, 0}
	featureRefLocal              = Feature{"a ref local or result", 70, 0}
	featureAccessorArrow         = Feature{"an accessor, constructor or destructor with a => body", 70, 0}
	featureDefaultLiteral        = Feature{"default without a type", 71, 0}
	featureLeadingSeparator      = Feature{"a _ after 0x or 0b", 72, 0}
	featureReadonlyStruct        = Feature{"a readonly struct", 72, 0}
	featureRefStruct             = Feature{"a ref struct", 72, 0}
	featureReadonlyRef           = Feature{"a read-only reference", 72, 0}
	featurePrivateProtected      = Feature{"private protected", 72, 0}
	featureRefConditional        = Feature{"?: with references", 72, 0}
	featureRefAssignment         = Feature{"assigning a reference again", 73, 0}
	featureRefLoopVariable       = Feature{"a ref loop variable", 73, 0}
	featureStackallocInitializer = Feature{"stackalloc with elements", 73, 0}

	featureSwitchExpression    = Feature{"a switch expression", 80, 0}
	featureRecursivePattern    = Feature{"a recursive pattern", 80, 0}
	featureRange               = Feature{"a range", 80, 0}
	featureIndexFromEnd        = Feature{"an index from the end", 80, 0}
	featureCoalesceAssignment  = Feature{"the ??= operator", 80, 0}
	featureUsingDeclaration    = Feature{"a using declaration", 80, 0}
	featureAsyncStream         = Feature{"await before foreach or using", 80, 0}
	featureStaticLocalFunction = Feature{"a static local function", 80, 0}
	featureReadonlyMember      = Feature{"a readonly member", 80, 0}
	featureInterfaceBody       = Feature{"code or a field in an interface", 80, 0}
	featureInterfaceModifier   = Feature{"a modifier on a member of an interface", 80, 8703}
	featureAtDollar            = Feature{"@$ in place of $@", 80, 8401}

	featureRecord                 = Feature{"a record", 90, 0}
	featureWith                   = Feature{"a with expression", 90, 0}
	featureInitAccessor           = Feature{"an init accessor", 90, 0}
	featureTargetTypedNew         = Feature{"new without a type", 90, 0}
	featurePatternOperator        = Feature{"a pattern with an operator", 90, 0}
	featureStaticLambda           = Feature{"a static lambda", 90, 0}
	featureLambdaDiscards         = Feature{"more than one parameter named _", 90, 0}
	featureLocalFunctionAttribute = Feature{"an attribute on a local function", 90, 0}
	featureExtendedPartial        = Feature{"a partial method with a result or an access modifier", 90, 0}
	featureFunctionPointer        = Feature{"a function pointer", 90, 0}
	featureTopLevelStatement      = Feature{"a statement outside a class", 90, 0}

	featureGlobalUsing         = Feature{"global using", 100, 0}
	featureFileScopedNamespace = Feature{"a namespace without braces", 100, 0}
	featureRecordStruct        = Feature{"a record struct", 100, 0}
	featureStructInitializer   = Feature{"an initial value for a field of a struct", 100, 0}
	featureStructConstructor   = Feature{"a struct constructor without parameters", 100, 0}
	featurePropertyPath        = Feature{"a dotted name in a property pattern", 100, 0}
	featureLambdaReturnType    = Feature{"a lambda with a return type", 100, 0}
	featureLambdaAttribute     = Feature{"an attribute on a lambda", 100, 0}
	featureMixedDeconstruction = Feature{"a deconstruction that both declares and assigns", 100, 0}

	featureRawString        = Feature{"a raw string", 110, 0}
	featureUTF8String       = Feature{"a UTF-8 string", 110, 0}
	featureListPattern      = Feature{"a list pattern", 110, 0}
	featureUnsignedShift    = Feature{"the >>> operator", 110, 0}
	featureCheckedOperator  = Feature{"a checked operator", 110, 0}
	featureRequired         = Feature{"a required member", 110, 0}
	featureFileLocalType    = Feature{"a file-local type", 110, 0}
	featureRefField         = Feature{"a ref field", 110, 0}
	featureScoped           = Feature{"scoped", 110, 0}
	featureGenericAttribute = Feature{"a generic attribute", 110, 0}
	featureStaticAbstract   = Feature{"a static abstract member", 110, 8703}
	featureNewlineInHole    = Feature{"a line break between the braces of an interpolated string", 110, 8967}

	featureCollection         = Feature{"a collection expression", 120, 0}
	featurePrimaryConstructor = Feature{"a primary constructor", 120, 0}
	featureEmptyTypeBody      = Feature{"a type with ; for its body", 120, 0}
	featureAliasOfAnyType     = Feature{"an alias of a type that is not a name", 120, 0}
	featureRefReadonlyParam   = Feature{"a ref readonly parameter", 120, 0}
	featureLambdaDefault      = Feature{"a default value in a lambda", 120, 0}
	featureLambdaParams       = Feature{"params in a lambda", 120, 0}

	featureEscapeE         = Feature{"the escape sequence \\e", 130, 0}
	featureAllowsRefStruct = Feature{"allows ref struct", 130, 0}
	featurePartialProperty = Feature{"a partial property", 130, 8703}

	featureExtension             = Feature{"an extension block", 140, 0}
	featureConditionalAssignment = Feature{"an assignment through ?.", 140, 0}
	featureUntypedLambdaModifier = Feature{"a modifier on a lambda's parameter that has no type", 140, 0}
	featurePartialEvent          = Feature{"a partial event or constructor", 140, 0}
	featureCompoundOperator      = Feature{"a compound assignment operator of a type's own", 140, 0}
)
