using System;

record Copied(int N) { protected Copied(Copied other) { } }

class Unsupported
{
    async void Async() { } // ERROR "async code is not run"
    unsafe void Pointer(int n) { var p = &n; } // ERROR "pointers are not supported"
    unsafe void Fixed(int[] a) { fixed (int* p = a) { } } // ERROR "pointers are not supported"
    void ByReference(Span<int> all) { foreach (ref int n in all) n = 1; } // ERROR "a foreach by reference"
    void Extern() { static extern void F(); } // ERROR "extern local functions are not supported"
    object With(Copied c) => c with { N = 1 }; // ERROR "with does not call a record's own copy constructor"
}
