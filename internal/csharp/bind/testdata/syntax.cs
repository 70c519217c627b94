class Broken
{
    void Half() { int n = ; } // ERROR "expected"
    int NotReported() => missing;
}
