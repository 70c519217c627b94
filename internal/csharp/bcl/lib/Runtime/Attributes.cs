using System.Reflection;

namespace System
{
    public abstract class Attribute
    {
        public virtual object TypeId => GetType();

        public static bool IsDefined(MemberInfo element, Type attributeType) =>
            element.IsAttributeDefined(attributeType, true);

        public static bool IsDefined(MemberInfo element, Type attributeType, bool inherit) =>
            element.IsAttributeDefined(attributeType, inherit);

        public static Attribute[] GetCustomAttributes(MemberInfo element) =>
            GetCustomAttributes(element, typeof(Attribute), true);

        public static Attribute[] GetCustomAttributes(MemberInfo element, bool inherit) =>
            GetCustomAttributes(element, typeof(Attribute), inherit);

        public static Attribute[] GetCustomAttributes(MemberInfo element, Type type) =>
            GetCustomAttributes(element, type, true);

        public static Attribute[] GetCustomAttributes(MemberInfo element, Type type, bool inherit) =>
            (Attribute[])element.FindAttributes(type, inherit);

        public static Attribute GetCustomAttribute(MemberInfo element, Type attributeType) =>
            GetCustomAttribute(element, attributeType, true);

        public static Attribute GetCustomAttribute(MemberInfo element, Type attributeType, bool inherit)
        {
            Attribute[] found = GetCustomAttributes(element, attributeType, inherit);
            if (found.Length > 1)
            {
                throw new AmbiguousMatchException("Multiple custom attributes of the same type found.");
            }

            return found.Length == 0 ? null : found[0];
        }
    }

    [Flags]
    public enum AttributeTargets
    {
        Assembly = 1,
        Module = 2,
        Class = 4,
        Struct = 8,
        Enum = 16,
        Constructor = 32,
        Method = 64,
        Property = 128,
        Field = 256,
        Event = 512,
        Interface = 1024,
        Parameter = 2048,
        Delegate = 4096,
        ReturnValue = 8192,
        GenericParameter = 16384,
        All = 32767,
    }

    public sealed class AttributeUsageAttribute : Attribute
    {
        public AttributeUsageAttribute(AttributeTargets validOn)
        {
            ValidOn = validOn;
        }

        public AttributeTargets ValidOn { get; }
        public bool AllowMultiple { get; set; }
        public bool Inherited { get; set; } = true;
    }

    public sealed class ObsoleteAttribute : Attribute
    {
        public ObsoleteAttribute() { }

        public ObsoleteAttribute(string message)
        {
            Message = message;
        }

        public ObsoleteAttribute(string message, bool error)
        {
            Message = message;
            IsError = error;
        }

        public string Message { get; }
        public bool IsError { get; }
    }

    public sealed class FlagsAttribute : Attribute { }

    public sealed class SerializableAttribute : Attribute { }

    public sealed class NonSerializedAttribute : Attribute { }

    public sealed class ParamArrayAttribute : Attribute { }

    public sealed class ThreadStaticAttribute : Attribute { }

    public sealed class STAThreadAttribute : Attribute { }
}

namespace System.Runtime.CompilerServices
{
    [Flags]
    public enum MethodImplOptions
    {
        NoInlining = 8,
        Synchronized = 32,
        NoOptimization = 64,
        AggressiveInlining = 256,
        AggressiveOptimization = 512,
    }

    public sealed class MethodImplAttribute : Attribute
    {
        public MethodImplAttribute(MethodImplOptions methodImplOptions) { }
    }

    public static class IsExternalInit { }

    public sealed class ExtensionAttribute : Attribute { }

    public sealed class CompilerGeneratedAttribute : Attribute { }

    public sealed class CallerMemberNameAttribute : Attribute { }

    public sealed class CallerFilePathAttribute : Attribute { }

    public sealed class CallerLineNumberAttribute : Attribute { }

    public class IndexerNameAttribute : Attribute
    {
        public IndexerNameAttribute(string text)
        {
            Value = text;
        }

        public string Value { get; }
    }
}

namespace System.Diagnostics
{
    public sealed class DebuggerStepThroughAttribute : Attribute { }

    public sealed class DebuggerHiddenAttribute : Attribute { }

    public class ConditionalAttribute : Attribute
    {
        public ConditionalAttribute(string text)
        {
            ConditionString = text;
        }

        public string ConditionString { get; }
    }

    public class DebuggerDisplayAttribute : Attribute
    {
        public DebuggerDisplayAttribute(string text)
        {
            Value = text;
        }

        public string Value { get; }
    }
}

namespace System.Runtime.InteropServices
{
    public sealed class OutAttribute : Attribute { }

    public sealed class InAttribute : Attribute { }
}

namespace System.Reflection
{
    public class DefaultMemberAttribute : Attribute
    {
        public DefaultMemberAttribute(string text)
        {
            MemberName = text;
        }

        public string MemberName { get; }
    }
}

namespace System.ComponentModel
{
    public class DescriptionAttribute : Attribute
    {
        public DescriptionAttribute(string text)
        {
            Description = text;
        }

        public string Description { get; }
    }

    public class DisplayNameAttribute : Attribute
    {
        public DisplayNameAttribute(string text)
        {
            DisplayName = text;
        }

        public string DisplayName { get; }
    }
}
