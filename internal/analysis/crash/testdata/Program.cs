using System; using System.Collections.Generic; using System.Linq; using System.Threading.Tasks;
namespace Server.Custom {
public class Box<T> { public T Value; public Box(T v, string s) { Console.Write(s.Length); }
  public static U Map<U>(T t, List<U> l, ref int n, params string[] rest) { return l[3]; }
  public class Inner { public void Go(Dictionary<string,int> d) { Console.Write(d["x"]); } } }
public interface IUse { void Use(); }
public class Stone : IUse {
  static string S; string name; int[] a = new int[1];
  public string Title { get { return name.ToUpper(); } set { name = value.Trim(); } }
  public int this[int i] { get { return a[i]; } }
  void IUse.Use() { name.Trim(); }
  public static Stone operator +(Stone x, Stone y) { y.name = ""; return x; }
  public void Lam(int k) { Action f = () => { Console.Write(name.Length + k); }; f(); }
  public void Lam2() { new[]{"a",null}.Select(x => x.Length).ToList(); }
  public IEnumerable<int> Iter() { yield return 1; yield return name.Length; }
  public async Task Asy() { await Task.Yield(); name.Trim(); }
  public void Loc() {
#if NET
    int Twice(int q) { return name.Length * q; } Twice(2);
#endif
  }
  public void Wrap() { try { Title = null; } catch (Exception e) { throw new Exception("Load failed (items=True)\nsecond", e); } }
  public void Wrap2() { try { Wrap(); } catch (Exception e) { throw new Exception(String.Format("[Persistance]: {0}", e)); } }
}
public static class Bad { public static int X = ((string)null).Length; static Bad() {} }
class P { static void T(Action a) { try { a(); } catch (Exception e) { Console.WriteLine(e); Console.WriteLine("#####"); } }
static void Main() { var s = new Stone(); int n = 0;
 T(() => new Box<int>(1, null)); T(() => Box<string>.Map<int>("", new List<int>(), ref n)); T(() => new Box<int>.Inner().Go(new Dictionary<string,int>()));
 T(() => Console.Write(s.Title)); T(() => Console.Write(s[4])); T(() => ((IUse)s).Use()); T(() => { var z = s + null; });
 T(() => s.Lam(1)); T(s.Lam2); T(() => s.Iter().ToList()); T(() => s.Asy().Wait()); T(s.Loc); T(s.Wrap2); T(() => Console.Write(Bad.X));
 T(() => typeof(Stone).GetMethod("Wrap").Invoke(s, null)); s.Wrap();
} } }
