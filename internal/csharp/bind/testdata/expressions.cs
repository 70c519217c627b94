using System;

class Expressions
{
    int ReadOnly => 1;
    event Action Half { add { } }

    int Mismatch() => "one"; // ERROR "string cannot be converted to int"
    object Binary() => true - 1; // ERROR "the operator - is not available for bool and int"
    object Unary() => -"one"; // ERROR "the operator - is not available for string"
    void NoSetter() { ReadOnly = 2; } // ERROR "Expressions.ReadOnly cannot be set"
    void NoVariable() { 1 = 2; } // ERROR "this cannot be assigned to"
    void NoAccessor(Action a) { Half -= a; } // ERROR "the event Half lacks an accessor"
    object Ragged() => new int[,] { { 1 }, { 2, 3 } }; // ERROR "the rows of this array differ in length"
    object Mixed() => new[] { 1, "two" }; // ERROR "the elements of this array have no common type"
    int NoCollection() => [1]; // ERROR "int is not a collection"
    object NoArms(int n) => n switch { }; // ERROR "this switch has no arms"
    int NoSize() => sizeof(DateTime); // ERROR "the size of DateTime is not known"
}
