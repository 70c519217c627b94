class Twice { }
class Twice { } // ERROR "Twice is also declared in"

class Members
{
    void Same(int a) { }
    void Same(int b) { } // ERROR "Members.Same is also declared in"
}

struct Union
{
    [System.Runtime.InteropServices.FieldOffset(0)] int first; // ERROR "fields with a FieldOffset"
}
