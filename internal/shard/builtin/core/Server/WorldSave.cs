using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Reflection;

namespace Server
{
    // A save has a real one's files, but the bytes of the built-in classes are their own.
    public static partial class World
    {
        public static bool Loading { get; private set; }
        public static bool Saving { get; private set; }

        public static void Load()
        {
            Loading = true;

            foreach (string index in new[] { "Saves/Mobiles/Mobiles.idx", "Saves/Items/Items.idx" })
            {
                if (File.Exists(index))
                {
                    // The host loads the objects of each index that is opened, just before the event.
                    File.OpenRead(index).Close();
                }
            }

            EventSink.InvokeWorldLoad();
            Loading = false;
        }

        public static void Save(bool message = true, bool permitBackgroundWrite = false)
        {
            Saving = true;
            SaveAll("Saves/Mobiles/Mobiles", Mobiles, (mobile, writer) => mobile.Serialize(writer));
            SaveAll("Saves/Items/Items", Items, (item, writer) => item.Serialize(writer));
            File.WriteAllText("Saves/BuiltIn.txt", "Written by asw's built-in core. No real server can load it.");
            EventSink.InvokeWorldSave(new WorldSaveEventArgs(message));
            Saving = false;
        }

        private static void SaveAll<T>(string stem, Dictionary<Serial, T> all, Action<T, GenericWriter> serialize)
        {
            Directory.CreateDirectory(Path.GetDirectoryName(stem));

            var classes = new List<Type>();
            Stream data = File.Create(stem + ".bin");
            var writer = new BinaryFileWriter(data, true);
            var index = new BinaryWriter(File.Create(stem + ".idx"));

            index.Write(all.Count);

            foreach (KeyValuePair<Serial, T> each in all)
            {
                long start = data.Position;

                if (!classes.Contains(each.Value.GetType()))
                {
                    classes.Add(each.Value.GetType());
                }

                serialize(each.Value, writer);
                index.Write(classes.IndexOf(each.Value.GetType()));
                index.Write(each.Key.Value);
                index.Write(start);
                index.Write((int)(data.Position - start));
            }

            var names = new BinaryWriter(File.Create(stem + ".tdb"));

            names.Write(classes.Count);
            classes.ForEach(type => names.Write(type.FullName));
        }
    }

    public static class Persistence
    {
        public static void Serialize(string path, Action<GenericWriter> serializer)
        {
            Directory.CreateDirectory(Path.GetDirectoryName(Path.GetFullPath(path)));
            serializer(new BinaryFileWriter(File.Create(path), true));
        }

        public static void Deserialize(string path, Action<GenericReader> deserializer)
        {
            if (File.Exists(path))
            {
                deserializer(new BinaryFileReader(new BinaryReader(File.OpenRead(path))));
            }
        }
    }

    // Saves the fields that the built-in classes declare, so that none of them needs code for it.
    // A field of any other type than those named here lasts only as long as the process, as a cursor or a timer does.
    internal static class BuiltInFields
    {
        private const BindingFlags Own =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        private static readonly Type[] s_Plain =
        {
            typeof(bool), typeof(int), typeof(long), typeof(double), typeof(string), typeof(DateTime),
            typeof(TimeSpan), typeof(Point3D), typeof(Map), typeof(Race), typeof(Body), typeof(Poison), typeof(Type),
        };

        private static readonly Dictionary<Type, List<FieldInfo>> s_Fields = new Dictionary<Type, List<FieldInfo>>();

        public static void Write(GenericWriter writer, object owner)
        {
            foreach (FieldInfo field in FieldsOf(owner.GetType()))
            {
                WriteValue(writer, field.FieldType, field.GetValue(owner));
            }
        }

        public static void Read(GenericReader reader, object owner)
        {
            foreach (FieldInfo field in FieldsOf(owner.GetType()))
            {
                field.SetValue(owner, ReadValue(reader, field.FieldType, field.GetValue(owner)));
            }
        }

        // Those of the base class come first.
        private static List<FieldInfo> FieldsOf(Type type)
        {
            if (!s_Fields.TryGetValue(type, out List<FieldInfo> fields))
            {
                fields = type == typeof(object) ? new List<FieldInfo>() : new List<FieldInfo>(FieldsOf(type.BaseType));

                if (type.Assembly == typeof(World).Assembly)
                {
                    fields.AddRange(Array.FindAll(type.GetFields(Own), field => IsSaved(field.FieldType)));
                }

                s_Fields[type] = fields;
            }

            return fields;
        }

        private static bool IsEntity(Type type) =>
            type == typeof(object) || typeof(Item).IsAssignableFrom(type) || typeof(Mobile).IsAssignableFrom(type);

        // An object of magic properties is made by its owner's constructor, and only filled in.
        private static bool IsPart(Type type) => type.IsClass && type.Name.StartsWith("Aos");

        private static Type ElementOf(Type type) =>
            type.IsArray ? type.GetElementType() : type.Name == "List`1" ? type.GetGenericArguments()[0] : null;

        private static bool IsSaved(Type type) =>
            ElementOf(type) != null
                ? ElementOf(type) != typeof(object) && IsSaved(ElementOf(type))
                : type.IsEnum || type == typeof(Skills) || IsEntity(type) || IsPart(type)
                    || Array.IndexOf(s_Plain, type) >= 0;

        private static void WriteValue(GenericWriter writer, Type type, object value)
        {
            if (!type.IsValueType)
            {
                writer.Write(value != null);
            }

            if (value == null) return;
            else if (type == typeof(bool)) writer.Write((bool)value);
            else if (type == typeof(int)) writer.WriteEncodedInt((int)value);
            else if (type == typeof(long) || type.IsEnum) writer.Write(Convert.ToInt64(value));
            else if (type == typeof(double)) writer.Write((double)value);
            else if (type == typeof(DateTime)) writer.Write((DateTime)value);
            else if (type == typeof(TimeSpan)) writer.Write((TimeSpan)value);
            else if (type == typeof(Point3D)) writer.Write((Point3D)value);
            else if (type == typeof(Body)) writer.Write(((Body)value).BodyID);
            else if (IsEntity(type)) WriteEntity(writer, value as IEntity);
            else if (type == typeof(string)) writer.Write((string)value);
            else if (type == typeof(Map)) writer.Write((Map)value);
            else if (type == typeof(Race)) writer.Write((Race)value);
            else if (type == typeof(Poison)) writer.Write(((Poison)value).Level);
            else if (type == typeof(Type)) writer.Write(((Type)value).FullName);
            else if (type == typeof(Skills)) WriteSkills(writer, (Skills)value);
            else if (ElementOf(type) != null) WriteList(writer, ElementOf(type), (IList)value);
            else Write(writer, value);
        }

        private static void WriteEntity(GenericWriter writer, IEntity entity) =>
            writer.Write(entity == null || entity.Deleted ? -1 : entity.Serial.Value);

        private static object ReadValue(GenericReader reader, Type type, object old) =>
            !type.IsValueType && !reader.ReadBool() ? null
            : type == typeof(bool) ? reader.ReadBool()
            : type == typeof(int) ? reader.ReadEncodedInt()
            : type == typeof(long) ? reader.ReadLong()
            : type == typeof(double) ? reader.ReadDouble()
            : type == typeof(DateTime) ? reader.ReadDateTime()
            : type == typeof(TimeSpan) ? reader.ReadTimeSpan()
            : type == typeof(Point3D) ? reader.ReadPoint3D()
            : type == typeof(Body) ? new Body(reader.ReadInt())
            : type.IsEnum ? Enum.ToObject(type, reader.ReadLong())
            : IsEntity(type) ? ReadEntity(reader, type)
            : type == typeof(string) ? reader.ReadString()
            : type == typeof(Map) ? reader.ReadMap()
            : type == typeof(Race) ? reader.ReadRace()
            : type == typeof(Poison) ? Poison.GetPoison(reader.ReadInt())
            : type == typeof(Type) ? ScriptCompiler.FindTypeByFullName(reader.ReadString())
            : type == typeof(Skills) ? ReadSkills(reader, (Skills)old)
            : ElementOf(type) != null ? ReadList(reader, type)
            : ReadPart(reader, old ?? Activator.CreateInstance(type));

        private static object ReadEntity(GenericReader reader, Type type)
        {
            IEntity entity = World.FindEntity(reader.ReadInt());

            return type.IsInstanceOfType(entity) ? entity : null;
        }

        private static object ReadPart(GenericReader reader, object part)
        {
            Read(reader, part);
            return part;
        }

        private static void WriteList(GenericWriter writer, Type element, IList list)
        {
            writer.Write(list.Count);

            foreach (object each in list)
            {
                WriteValue(writer, element, each);
            }
        }

        private static object ReadList(GenericReader reader, Type type)
        {
            int count = reader.ReadInt();
            IList list = type.IsArray
                ? Array.CreateInstance(ElementOf(type), count)
                : (IList)Activator.CreateInstance(type);

            for (int i = 0; i < count; i++)
            {
                object each = ReadValue(reader, ElementOf(type), null);

                if (type.IsArray)
                {
                    list[i] = each;
                }
                else if (each != null)
                {
                    list.Add(each);
                }
            }

            return list;
        }

        private static void WriteSkills(GenericWriter writer, Skills skills)
        {
            writer.Write(skills.Cap);

            for (int i = 0; i < skills.Length; i++)
            {
                writer.WriteEncodedInt(skills[i].BaseFixedPoint);
                writer.WriteEncodedInt(skills[i].CapFixedPoint);
            }
        }

        private static object ReadSkills(GenericReader reader, Skills skills)
        {
            skills.Cap = reader.ReadInt();

            for (int i = 0; i < skills.Length; i++)
            {
                skills[i].BaseFixedPoint = reader.ReadEncodedInt();
                skills[i].CapFixedPoint = reader.ReadEncodedInt();
            }

            return skills;
        }
    }
}
