using System.Reflection;
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using static Out;

namespace Zoo
{
    [AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
    public class TagAttribute : Attribute
    {
        public TagAttribute(string text, params int[] numbers) { Text = text + numbers.Sum(); }
        public string Text { get; }
        public Type Of { get; set; }
    }

    [AttributeUsage(AttributeTargets.All, Inherited = false)]
    public class OwnAttribute : Attribute { }

    public interface IFed { }

    [Tag("base"), Own]
    public abstract class Beast : IFed
    {
        public const int Legs = 4;
        public static string Keeper = "Ann";
        private int secret = 1;
        protected int shared = 2;
        [Tag("name")] public virtual string Name { get; set; }
        public int Secret { get { return secret; } }
        public static int Twice(int n) { return 2 * n; }
        public virtual string Call() { return "..."; }
    }

    [Tag("wolf", 1, 2, Of = typeof(int))]
    public sealed class Wolf : Beast
    {
        public enum Coat { [Tag("grey")] Grey, White }
        public Coat Colour;
        public Wolf() { }
        [Own] public Wolf(long age, string name = "Cub") { Name = name + age; }
        public Wolf(string first, params object[] rest) { Name = first + rest.Length; }
        private Wolf(bool hidden) { }
        public override string Name { get { return base.Name ?? "Wolf"; } }
        public double Speed { get; private set; }
        public override string Call() { return "howl"; }
        public string Eat(object food) { return "object"; }
        public string Eat(string food) { throw new InvalidOperationException(food); }
        public static bool Halve(int n, out int half) { half = n / 2; return true; }
        public static string Named<T>() { return typeof(T).Name; }
    }
}

public static class Reflect
{
    const BindingFlags Hidden = BindingFlags.NonPublic | BindingFlags.Instance;
    static readonly Type Wolf = typeof(Zoo.Wolf), Beast = typeof(Zoo.Beast);

    public static void TestTypeNames()
    {
        foreach (Type t in new[] { Wolf, typeof(Zoo.Wolf.Coat), typeof(int[,]), typeof(List<>), typeof(Dictionary<string, int[]>), typeof(int?), typeof(Zoo.IFed), typeof(Reflect), typeof(string) })
            P(t, t.Name, t.Namespace, t.IsClass, t.IsValueType, t.IsAbstract, t.IsSealed, t.IsEnum, t.IsGenericType, t.IsNested, t.IsPublic, Type.GetTypeCode(t));
        P(typeof(Zoo.Wolf.Coat).FullName, typeof(List<int>).FullName, Wolf.BaseType, typeof(Zoo.IFed).BaseType, typeof(Zoo.Wolf.Coat).BaseType, typeof(int[]).GetElementType(), typeof(int).IsPrimitive);
    }

    public static void TestTypeRelations()
    {
        P(Wolf.IsSubclassOf(Beast), Wolf.IsSubclassOf(Wolf), Wolf.IsSubclassOf(typeof(Zoo.IFed)), typeof(Zoo.IFed).IsAssignableFrom(Wolf), Wolf.IsAssignableFrom(null), Wolf.GetInterfaces(), Wolf.GetInterface("IFed"), Wolf.GetInterface("Zoo.IFed"));
        P(new Zoo.Wolf().GetType() == Wolf, typeof(List<>).MakeGenericType(Wolf) == typeof(List<Zoo.Wolf>), typeof(List<int>).GetGenericTypeDefinition() == typeof(List<>), Nullable.GetUnderlyingType(typeof(int?)));
        P(Type.GetType("Zoo.Wolf+Coat"), Type.GetType("System.Int32"), Type.GetType("zoo.wolf"), Type.GetType("zoo.wolf", false, true), Wolf.Assembly == Assembly.GetExecutingAssembly(), Wolf.Assembly.GetTypes().Count(Beast.IsAssignableFrom));
    }

    public static void TestListingMembers()
    {
        P(Wolf.GetProperties().Select(p => p.Name), Wolf.GetFields().Select(f => f.Name), Wolf.GetFields(Hidden).Select(f => f.Name).OrderBy(n => n), Wolf.GetNestedTypes());
        P(Wolf.GetFields(BindingFlags.Public | BindingFlags.Static | BindingFlags.FlattenHierarchy).Select(f => f.Name).OrderBy(n => n), Wolf.GetMethod("Twice"), Beast.GetMethod("Twice"), Wolf.GetProperty("speed", BindingFlags.IgnoreCase | BindingFlags.Public | BindingFlags.Instance));
        P(Wolf.GetConstructors().Select(c => c.GetParameters().Select(p => p.ParameterType.Name + " " + p.Name + (p.IsOptional ? "=" + p.DefaultValue : ""))), Wolf.GetConstructors(Hidden).Length, Try(() => Wolf.GetMethod("Eat")));
        P(Wolf.GetMethods(BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly).Select(m => m.Name).OrderBy(n => n), Wolf.GetMethod("Call").DeclaringType, Wolf.GetProperty("Speed").GetSetMethod(), Wolf.GetProperty("Secret").CanWrite);
    }

    public static void TestUsingMembers()
    {
        var wolf = new Zoo.Wolf();
        Beast.GetProperty("Name").SetValue(wolf, "Fang", null);
        Wolf.GetProperty("Speed").SetValue(wolf, 3, null);
        Wolf.GetField("Colour").SetValue(wolf, 1);
        Beast.GetField("secret", Hidden).SetValue(wolf, 8);
        Beast.GetField("Keeper").SetValue(null, "Bo");
        object[] arguments = { 9, null };
        P(wolf.Name, Wolf.GetProperty("Speed").GetValue(wolf, null), wolf.Colour, wolf.Secret, Zoo.Beast.Keeper, Beast.GetField("Legs").GetValue(null), Beast.GetMethod("Call").Invoke(wolf, null));
        P(Wolf.GetMethod("Halve").Invoke(null, arguments), arguments, Wolf.GetMethod("Named").MakeGenericMethod(Beast).Invoke(null, null), Wolf.GetMethod("Eat", new[] { typeof(int) }).Invoke(wolf, new object[] { 1 }));
        P(Try(() => Wolf.GetMethod("Eat", new[] { typeof(string) }).Invoke(wolf, new object[] { "x" })), Try(() => Beast.GetMethod("Twice").Invoke(null, new object[] { "x" })), Try(() => Beast.GetMethod("Twice").Invoke(null, null)), Try(() => Beast.GetMethod("Call").Invoke(null, null)));
        P(((Func<int, int>)Delegate.CreateDelegate(typeof(Func<int, int>), Beast.GetMethod("Twice")))(4), ((Func<string>)Delegate.CreateDelegate(typeof(Func<string>), wolf, "Call"))(), Beast.GetMethod("Call") == Beast.GetMethod("Call"));
    }

    public static void TestActivator()
    {
        Func<object[], object> make = arguments => ((Zoo.Wolf)Activator.CreateInstance(Wolf, arguments)).Name;
        P(make(null), make(new object[] { 3, "Pup" }), make(new object[] { "Pack", 1, 2 }), Try(() => make(new object[] { 3 })), Try(() => Activator.CreateInstance(Beast)), Activator.CreateInstance(typeof(TimeSpan)), Activator.CreateInstance<List<int>>());
    }

    public static void TestAttributes()
    {
        Func<object[], object> texts = found => found.OfType<Zoo.TagAttribute>().Select(tag => tag.Text + tag.Of);
        P(texts(Wolf.GetCustomAttributes(true)), texts(Wolf.GetCustomAttributes(typeof(Zoo.TagAttribute), false)), Wolf.IsDefined(typeof(Zoo.OwnAttribute), true), Beast.IsDefined(typeof(Zoo.OwnAttribute), false));
        P(Wolf.GetConstructors().Select(c => c.IsDefined(typeof(Zoo.OwnAttribute), false)), Beast.GetProperty("Name").GetCustomAttribute<Zoo.TagAttribute>().Text, texts(typeof(Zoo.Wolf.Coat).GetField("Grey").GetCustomAttributes(false)));
        P(Wolf.GetCustomAttributes(typeof(Zoo.TagAttribute), false).GetType(), Wolf.GetProperty("Name").GetCustomAttributes(typeof(Zoo.TagAttribute), true).Length);
    }

    enum Metal : byte { Iron, Gold }

    public static void TestAnEnumHasAFieldForItsNumber()
    {
        P(typeof(Metal).GetFields().Select(field => field.Name + " " + field.FieldType.Name + " " + field.IsSpecialName), typeof(Metal).GetFields(BindingFlags.Public | BindingFlags.Static).Length);
    }

    class Unmakeable { public Unmakeable() { throw new InvalidOperationException(); } }
    static T MakeAny<T>() where T : new() { return new T(); }

    public static void TestNewOfATypeParameterWrapsExceptions()
    {
        Throws(() => MakeAny<Unmakeable>());
    }
}
