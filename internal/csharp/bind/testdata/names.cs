using System;

class Names
{
    int count;
    const int Loop = Loop + 1; // ERROR "the value of Names.Loop is not known"

    int Unknown() => missing; // ERROR "the name missing is not known"
    void UnknownCall() => Missing(); // ERROR "the name Missing is not known"
    int InNamespace() => System.Absent; // ERROR "System.Absent is not available"
    int StaticMember() => Names.Absent; // ERROR "Names.Absent was not found"
    int InstanceMember(Names other) => other.Absent; // ERROR "Names.Absent was not found"
    object UnknownType() => new Absent(); // ERROR "the type Absent is not available"
    bool TestedType(object o) => o is Absent a; // ERROR "the type Absent is not available"
    object TypeAsValue() => Names; // ERROR "a type or namespace is used as a value"
    static int NoObject() => count; // ERROR "count needs an object"
    static object NoThis() => this; // ERROR "static code has no this"
    static string NoBase() => base.ToString(); // ERROR "there is no base here"
    void NoLabel() { goto end; } // ERROR "the target of this goto was not found"
    void NoCatch() { throw; } // ERROR "there is nothing to throw again"
}

// Every kind of code in a member is bound.
class Places
{
    int field = inField; // ERROR "inField"
    static int Property { get; } = inProperty; // ERROR "inProperty"
    Places() : this(inChain) { } // ERROR "inChain"
    Places(int n) { }
    event Action Changed { add { InAdd(); } remove { InRemove(); } } // ERROR "InAdd" ERROR "InRemove"
    Action Lambda() => () => InLambda(); // ERROR "InLambda"
    void Uncalled() { void Local() { Action again = Local; InLocal(); } } // ERROR "InLocal"
}
