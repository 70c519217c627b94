using System.Reflection;

namespace System
{
    public abstract class Attribute
    {
        public virtual object TypeId => GetType();
        public static bool IsDefined(MemberInfo element, Type attributeType) => element.Carries(attributeType, true);
        public static bool IsDefined(MemberInfo element, Type attributeType, bool inherit) => element.Carries(attributeType, inherit);
        public static Attribute[] GetCustomAttributes(MemberInfo element) => GetCustomAttributes(element, typeof(Attribute), true);
        public static Attribute[] GetCustomAttributes(MemberInfo element, bool inherit) => GetCustomAttributes(element, typeof(Attribute), inherit);
        public static Attribute[] GetCustomAttributes(MemberInfo element, Type type) => GetCustomAttributes(element, type, true);
        public static Attribute[] GetCustomAttributes(MemberInfo element, Type type, bool inherit) => (Attribute[])element.Carried(type, inherit);
        public static Attribute GetCustomAttribute(MemberInfo element, Type attributeType) => GetCustomAttribute(element, attributeType, true);

        public static Attribute GetCustomAttribute(MemberInfo element, Type attributeType, bool inherit)
        {
            Attribute[] found = GetCustomAttributes(element, attributeType, inherit);
            if (found.Length > 1) throw new AmbiguousMatchException("Multiple custom attributes of the same type found.");
            return found.Length == 0 ? null : found[0];
        }
    }

    [Flags]
    public enum AttributeTargets
    {
        Assembly = 1, Module = 2, Class = 4, Struct = 8, Enum = 16, Constructor = 32, Method = 64, Property = 128, Field = 256, Event = 512,
        Interface = 1024, Parameter = 2048, Delegate = 4096, ReturnValue = 8192, GenericParameter = 16384, All = 32767
    }

    public sealed class AttributeUsageAttribute : Attribute
    {
        public AttributeUsageAttribute(AttributeTargets validOn) { ValidOn = validOn; }
        public AttributeTargets ValidOn { get; }
        public bool AllowMultiple { get; set; }
        public bool Inherited { get; set; } = true;
    }

    public sealed class ObsoleteAttribute : Attribute
    {
        public ObsoleteAttribute() { }
        public ObsoleteAttribute(string message) { Message = message; }
        public ObsoleteAttribute(string message, bool error) { Message = message; IsError = error; }
        public string Message { get; }
        public bool IsError { get; }
    }
}

namespace System.Runtime.CompilerServices
{
    [Flags]
    public enum MethodImplOptions { NoInlining = 8, Synchronized = 32, NoOptimization = 64, AggressiveInlining = 256, AggressiveOptimization = 512 }

    public sealed class MethodImplAttribute : Attribute
    {
        public MethodImplAttribute(MethodImplOptions methodImplOptions) { }
    }

    public static class IsExternalInit { }
}

//each Space Name: System Flags | System Serializable | System NonSerialized | System ParamArray | System ThreadStatic | System STAThread
//  | System.Diagnostics DebuggerStepThrough | System.Diagnostics DebuggerHidden | System.Runtime.InteropServices Out | System.Runtime.InteropServices In
//  | System.Runtime.CompilerServices Extension | System.Runtime.CompilerServices CompilerGenerated | System.Runtime.CompilerServices CallerMemberName
//  | System.Runtime.CompilerServices CallerFilePath | System.Runtime.CompilerServices CallerLineNumber
namespace $Space
{
    public sealed class $NameAttribute : Attribute { }
}
//end

//each Space Name Property: System.Diagnostics Conditional ConditionString | System.Diagnostics DebuggerDisplay Value
//  | System.Runtime.CompilerServices IndexerName Value
//  | System.Reflection DefaultMember MemberName | System.ComponentModel Description Description | System.ComponentModel DisplayName DisplayName
namespace $Space
{
    public class $NameAttribute : Attribute
    {
        public $NameAttribute(string text) { $Property = text; }
        public string $Property { get; }
    }
}
//end
