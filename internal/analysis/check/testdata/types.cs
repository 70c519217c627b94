using Server;

namespace Old
{
    class Lamp { }
    partial class Split { }
    partial class Split { }
    class Pair<T> { }
    class Pair { }
    public class Wolf : Mobile { [Constructable] public Wolf() { } public Wolf(Serial s) : base(s) { } }
    public class Ghost : Mobile { public Ghost(int a) { } public Ghost(Serial s) : base(s) { } }
}

namespace Old { enum Lamp { } } // want duplicate-type: Old.Lamp is declared both in

namespace New
{
    class Lamp { }
    public class WOLF : Item { [Constructable] public WOLF() { } public WOLF(Serial s) : base(s) { } } // want ambiguous-name: New.WOLF and Old.Wolf
    public class Ghost : Item { public Ghost(Serial s) : base(s) { } }
}
