using System.Collections.Generic;
using System.Text;
using Server.ContextMenus;
using Server.Gumps;
using Server.Menus;
using Server.Prompts;
using Server.Targeting;

namespace Server.Network
{
    public delegate void OnPacketReceive(NetState state, PacketReader pvSrc);

    public class PacketHandler
    {
        public int PacketID { get; }
        public int Length { get; }
        public bool Ingame { get; }
        public OnPacketReceive OnReceive { get; }

        public PacketHandler(int packetID, int length, bool ingame, OnPacketReceive onReceive)
        {
            PacketID = packetID;
            Length = length;
            Ingame = ingame;
            OnReceive = onReceive;
        }
    }

    // What the server does with each packet of a client's.
    public static class PacketHandlers
    {
        private static readonly PacketHandler[] s_Handlers = new PacketHandler[0x100];

        static PacketHandlers()
        {
            Register(0x02, 7, true, Walk);
            Register(0x05, 5, true, (state, r) => state.Mobile.Attack(World.FindMobile(r.ReadInt32())));
            Register(0x06, 5, true, DoubleClick);
            Register(0x07, 7, true, (state, r) => state.Mobile.Lift(World.FindItem(r.ReadInt32()), r.ReadUInt16()));
            Register(0x08, 15, true, Drop);
            Register(0x09, 5, true, SingleClick);
            Register(0x13, 10, true, Equip);
            Register(0x3B, 0, true, Buy);
            Register(0x6C, 19, true, PickTarget);
            Register(0x72, 5, true, (state, r) => state.Mobile.Warmode = r.ReadBoolean());
            Register(0x7D, 13, true, PickAnswer);
            Register(0x9F, 0, true, Sell);
            Register(0xAD, 0, true, Speak);
            Register(0xB1, 0, true, ReplyToGump);
            Register(0xBF, 0, true, Extended);
            Register(0xC2, 0, true, AnswerPrompt);
            Register(0xD6, 0, true, QueryTooltip);
        }

        public static PacketHandler GetHandler(int packetID) => s_Handlers[packetID];

        public static void Register(int packetID, int length, bool ingame, OnPacketReceive onReceive)
        {
            s_Handlers[packetID] = new PacketHandler(packetID, length, ingame, onReceive);
        }

        private static IEntity ReadEntity(PacketReader r) => World.FindEntity(r.ReadInt32());

        private static void Walk(NetState state, PacketReader r)
        {
            if (!state.Mobile.Move((Direction)r.ReadByte()))
            {
                state.Send(new RefuseMove(state.Mobile, r.ReadByte()));
            }
        }

        private static void DoubleClick(NetState state, PacketReader r)
        {
            IEntity used = ReadEntity(r);

            state.Mobile.Use(used as Item);
            state.Mobile.Use(used as Mobile);
        }

        private static void SingleClick(NetState state, PacketReader r)
        {
            IEntity clicked = ReadEntity(r);

            if (state.Mobile.HasInView(clicked))
            {
                (clicked as Item)?.OnSingleClick(state.Mobile);
                (clicked as Mobile)?.OnSingleClick(state.Mobile);
            }
        }

        private static void QueryTooltip(NetState state, PacketReader r)
        {
            IEntity asked = ReadEntity(r);

            if (state.Mobile.HasInView(asked))
            {
                (asked as Item)?.SendPropertiesTo(state.Mobile);
                (asked as Mobile)?.SendPropertiesTo(state.Mobile);
            }
        }

        private static void Drop(NetState state, PacketReader r)
        {
            r.ReadInt32();
            Point3D at = new Point3D(r.ReadInt16(), r.ReadInt16(), r.ReadSByte());
            r.ReadByte();
            state.Mobile.DropHeld(ReadEntity(r), at);
        }

        private static void Equip(NetState state, PacketReader r)
        {
            r.ReadInt32();
            r.ReadByte();
            state.Mobile.EquipHeld(World.FindMobile(r.ReadInt32()) ?? state.Mobile);
        }

        private static void PickTarget(NetState state, PacketReader r)
        {
            Mobile from = state.Mobile;
            Target target = from.Target;
            bool isPlace = r.ReadBoolean();
            int targetID = r.ReadInt32();
            r.ReadByte();
            object picked = ReadEntity(r);
            Point3D at = new Point3D(r.ReadInt16(), r.ReadInt16(), r.ReadInt16());
            int graphic = r.ReadUInt16();

            if (target == null || target.TargetID != targetID)
            {
                return;
            }

            if (isPlace && at.X >= 0)
            {
                picked = graphic == 0 ? (object)new LandTarget(at, from.Map) : new StaticTarget(at, graphic);
            }

            if (picked == null)
            {
                target.Cancel(from, TargetCancelType.Canceled);
            }
            else
            {
                target.Invoke(from, picked);
            }
        }

        private static void PickAnswer(NetState state, PacketReader r)
        {
            int serial = r.ReadInt32();
            r.ReadInt16();
            int index = r.ReadInt16() - 1;
            IMenu menu = state.Menus.Find(open => open.Serial == serial);

            if (!state.Menus.Remove(menu))
            {
                return;
            }

            if (index >= 0 && index < menu.EntryLength)
            {
                menu.OnResponse(state, index);
            }
            else
            {
                menu.OnCancel(state);
            }
        }

        private static void AnswerPrompt(NetState state, PacketReader r)
        {
            Mobile from = state.Mobile;
            Prompt prompt = from.Prompt;
            r.ReadInt32();
            int promptID = r.ReadInt32();
            bool isCancelled = r.ReadInt32() == 0;
            r.ReadInt32();

            if (prompt == null || prompt.TypeId != promptID)
            {
                return;
            }

            from.Prompt = null;

            if (isCancelled)
            {
                prompt.OnCancel(from);
            }
            else
            {
                prompt.OnResponse(from, r.ReadText(Encoding.Unicode, r.Left));
            }
        }

        private static void Speak(NetState state, PacketReader r)
        {
            MessageType type = (MessageType)r.ReadByte();
            int hue = r.ReadInt16();
            r.ReadInt16();
            r.ReadInt32();
            bool hasKeywords = (type & MessageType.Encoded) != 0;
            int[] keywords = hasKeywords ? ReadKeywords(r) : new int[0];
            string text = r.ReadText(hasKeywords ? Encoding.UTF8 : Encoding.BigEndianUnicode, r.Left).Trim();

            if (text.Length > 0 && text.Length <= 128)
            {
                state.Mobile.DoSpeech(text, keywords, type & ~MessageType.Encoded, hue);
            }
        }

        // The count and the keywords have 12 bits each.
        private static int[] ReadKeywords(PacketReader r)
        {
            int bits = r.ReadUInt16();
            int[] keywords = new int[bits >> 4];

            for (int i = 0; i < keywords.Length; i++)
            {
                bits = i % 2 == 0 ? (bits & 0xF) << 8 | r.ReadByte() : r.ReadUInt16();
                keywords[i] = i % 2 == 0 ? bits : bits >> 4;
            }

            return keywords;
        }

        private static void ReplyToGump(NetState state, PacketReader r)
        {
            int serial = r.ReadInt32();
            int typeID = r.ReadInt32();
            int button = r.ReadInt32();
            int[] switches = new int[r.ReadInt32()];

            for (int i = 0; i < switches.Length; i++)
            {
                switches[i] = r.ReadInt32();
            }

            TextRelay[] texts = new TextRelay[r.ReadInt32()];

            for (int i = 0; i < texts.Length; i++)
            {
                texts[i] = new TextRelay(r.ReadUInt16(), r.ReadText(Encoding.BigEndianUnicode, 2 * r.ReadUInt16()));
            }

            Gump gump = state.Gumps.Find(open => open.Serial == serial && open.TypeID == typeID);

            if (gump != null)
            {
                state.RemoveGump(gump);
                gump.OnResponse(state, new RelayInfo(button, switches, texts));
            }
        }

        private static void Extended(NetState state, PacketReader r)
        {
            switch (r.ReadUInt16())
            {
                case 0x13:
                    ContextMenu.Display(state.Mobile, ReadEntity(r));
                    break;
                case 0x15:
                    state.Mobile.ContextMenu?.Pick(ReadEntity(r), r.ReadUInt16());
                    break;
            }
        }

        private static void Buy(NetState state, PacketReader r)
        {
            IVendor vendor = ReadEntity(r) as IVendor;
            List<BuyItemResponse> orders = new List<BuyItemResponse>();

            for (r.ReadByte(); r.Left > 0;)
            {
                r.ReadByte();
                orders.Add(new BuyItemResponse(r.ReadInt32(), r.ReadInt16()));
            }

            if (orders.Count > 0)
            {
                vendor?.OnBuyItems(state.Mobile, orders);
            }
        }

        private static void Sell(NetState state, PacketReader r)
        {
            IVendor vendor = ReadEntity(r) as IVendor;
            List<SellItemResponse> orders = new List<SellItemResponse>();

            for (int left = r.ReadUInt16(); left > 0; left--)
            {
                orders.Add(new SellItemResponse(World.FindItem(r.ReadInt32()), r.ReadInt16()));
            }

            if (orders.Count > 0)
            {
                vendor?.OnSellItems(state.Mobile, orders);
            }
        }
    }
}

namespace Server
{
    public interface IVendor
    {
        bool OnBuyItems(Mobile from, List<BuyItemResponse> list);
        bool OnSellItems(Mobile from, List<SellItemResponse> list);
    }

    public class BuyItemResponse
    {
        public Serial Serial { get; }
        public int Amount { get; }

        public BuyItemResponse(Serial serial, int amount)
        {
            Serial = serial;
            Amount = amount;
        }
    }

    public class SellItemResponse
    {
        public Item Item { get; }
        public int Amount { get; }

        public SellItemResponse(Item i, int amount)
        {
            Item = i;
            Amount = amount;
        }
    }
}
