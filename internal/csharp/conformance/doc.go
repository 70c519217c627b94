// Package conformance holds the tests of the C# language and of the .NET library, written in C#.
//
// Each file in testdata declares a class of the file's name, whose public static methods named
// Test... print their results. The .txt file beside it has what a real runtime printed: Mono
// for testdata, and current .NET for testdata/modern.
package conformance
