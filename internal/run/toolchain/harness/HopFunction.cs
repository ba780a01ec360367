// Calls a method of Solution as LeetCode and Programmers do: HopFunction NAME. See function.go.
// It keeps to the C# that Mono's compiler knows.
namespace Hop {
    using System;
    using System.Collections;
    using System.Collections.Generic;
    using System.IO;
    using System.Linq;
    using System.Reflection;
    using System.Text;

    static class Function {
        static string text;
        static int at;

        // Reads a long, a string or a list.
        static object Parse() {
            char first = text[at++];
            if (first == '[') {
                var list = new List<object>();
                while (text[at] != ']') {
                    if (text[at] == ',') at++;
                    list.Add(Parse());
                }
                at++;
                return list;
            }
            if (first == '"') {
                var letters = new StringBuilder();
                for (char c; (c = text[at++]) != '"';) letters.Append(c == '\\' ? text[at++] : c);
                return letters.ToString();
            }
            int start = at - 1;
            while (at < text.Length && char.IsDigit(text[at])) at++;
            return long.Parse(text.Substring(start, at - start));
        }

        static List<object> Elements(object value) { return ((IEnumerable)value).Cast<object>().ToList(); }

        static object Converted(object value, Type type) {
            if (type == typeof(int)) return unchecked((int)(long)value);
            if (type.IsPrimitive || type == typeof(string)) return Convert.ChangeType(value, type);
            var elements = Elements(value);
            if (!type.IsArray) {
                Type inner = type.GetGenericArguments()[0];
                var list = (IList)Activator.CreateInstance(typeof(List<>).MakeGenericType(inner));
                foreach (object element in elements) list.Add(Converted(element, inner));
                return list;
            }
            var lengths = new int[type.GetArrayRank()];
            for (int axis = 0; axis < lengths.Length && value != null; axis++) {
                lengths[axis] = Elements(value).Count;
                value = Elements(value).FirstOrDefault();
            }
            Array array = Array.CreateInstance(type.GetElementType(), lengths);
            Fill(array, elements, new int[lengths.Length], 0);
            return array;
        }

        // Fills an array of any rank, along one axis and those after it.
        static void Fill(Array array, List<object> elements, int[] index, int axis) {
            for (int i = 0; i < elements.Count; i++) {
                index[axis] = i;
                if (axis + 1 < array.Rank) Fill(array, Elements(elements[i]), index, axis + 1);
                else array.SetValue(Converted(elements[i], array.GetType().GetElementType()), index);
            }
        }

        static bool IsList(object value) { return value is IEnumerable && !(value is string); }

        static string Shown(object value) {
            if (value is bool) return (bool)value ? "true" : "false";
            if (!IsList(value)) return value == null ? "null" : value.ToString();
            var elements = Elements(value);
            var array = value as Array;
            int width = array != null && array.Rank > 1 ? array.GetLength(array.Rank - 1) : int.MaxValue;
            var shown = new StringBuilder();
            for (int i = 0; i < elements.Count; i++) {
                if (i > 0) shown.Append(IsList(elements[i]) || i % width == 0 ? '\n' : '\u001f');
                shown.Append(Shown(elements[i]));
            }
            return shown.ToString();
        }

        static int Main(string[] args) {
            const BindingFlags any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;
            int count = int.Parse(Console.ReadLine());
            MethodInfo method = typeof(Function).Assembly.GetTypes().Where(type => type.Name == "Solution")
                .SelectMany(type => type.GetMethods(any))
                .Where(m => m.Name == args[0] && m.GetParameters().Length == count)
                .OrderBy(m => !m.IsPublic).FirstOrDefault();
            if (method == null) throw new MissingMethodException("Solution." + args[0] + ", " + count);
            var results = new StringBuilder();
            for (text = Console.ReadLine(); text != null;) {
                var values = new object[count];
                for (int i = 0; i < count; i++, text = Console.ReadLine()) {
                    at = 0;
                    values[i] = Converted(Parse(), method.GetParameters()[i].ParameterType);
                }
                try {
                    object solution = method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType, true);
                    results.Append(Shown(method.Invoke(solution, values))).Append('\n');
                } catch (TargetInvocationException failure) {
                    var lines = failure.InnerException.ToString().Split('\n');
                    Console.Error.WriteLine(string.Join("\n", lines.Where(line => !line.Contains("System.Reflection."))));
                    return 1;
                }
            }
            File.WriteAllText("hop.results", results.ToString());
            return 0;
        }
    }
}
