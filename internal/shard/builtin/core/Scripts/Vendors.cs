using System;
using System.Collections.Generic;
using System.Linq;
using Server.ContextMenus;
using Server.Items;
using Server.Network;

namespace Server
{
    public interface IShopSellInfo
    {
        Type[] Types { get; }

        bool IsSellable(Item item);
        int GetSellPriceFor(Item item);
    }
}

namespace Server.Mobiles
{
    public abstract class SBInfo
    {
        public abstract IShopSellInfo SellInfo { get; }
        public abstract List<GenericBuyInfo> BuyInfo { get; }
    }

    public class GenericSellInfo : IShopSellInfo
    {
        private readonly Dictionary<Type, int> m_Prices = new Dictionary<Type, int>();

        public Type[] Types => new List<Type>(m_Prices.Keys).ToArray();

        public void Add(Type type, int price)
        {
            m_Prices[type] = price;
        }

        public bool IsSellable(Item item) => m_Prices.ContainsKey(item.GetType());

        public int GetSellPriceFor(Item item) => m_Prices[item.GetType()];
    }

    public class GenericBuyInfo
    {
        private IEntity m_DisplayEntity;

        internal Serial Serial => GetDisplayEntity().Serial;

        public string Name { get; set; }
        public Type Type { get; set; }
        public int Price { get; set; }
        public int Amount { get; set; }
        public int ItemID { get; set; }
        public int Hue { get; set; }
        public object[] Args { get; set; }

        public GenericBuyInfo(Type type, int price, int amount, int itemID, int hue, bool stacks = false)
            : this(null, type, price, amount, itemID, hue, null)
        {
        }

        public GenericBuyInfo(string name, Type type, int price, int amount, int itemID, int hue, bool stacks = false)
            : this(name, type, price, amount, itemID, hue, null)
        {
        }

        public GenericBuyInfo(string name, Type type, int price, int amount, int itemID, int hue, object[] args)
        {
            Name = name ?? (itemID < 0x4000 ? 1020000 + itemID : 1078872 + itemID).ToString();
            Type = type;
            Price = price;
            Amount = amount;
            ItemID = itemID;
            Hue = hue;
            Args = args;
        }

        public IEntity GetDisplayEntity() => m_DisplayEntity = m_DisplayEntity ?? GetEntity();

        public virtual IEntity GetEntity() => (IEntity)Activator.CreateInstance(Type, Args ?? new object[0]);
    }

    // Its prices are fixed, and it does not restock.
    public abstract class BaseVendor : BaseCreature, IVendor
    {
        private const int ShopGump = 0x30;
        private const int TalkRange = 4;

        protected abstract List<SBInfo> SBInfos { get; }

        public virtual bool IsActiveVendor => true;
        public virtual bool IsActiveBuyer => IsActiveVendor;
        public virtual bool IsActiveSeller => IsActiveVendor;
        public override bool IsInvulnerable => true;

        public BaseVendor(string title) : base(AIType.AI_Vendor, FightMode.None, TalkRange, 1, 0.5, 2)
        {
            Title = title;
            Blessed = true;
            LoadSBInfo();
            InitBody();
            InitOutfit();
        }

        public BaseVendor(Serial serial) : base(serial) { }

        public abstract void InitSBInfo();

        protected void LoadSBInfo()
        {
            SBInfos.Clear();
            InitSBInfo();
        }

        public virtual GenericBuyInfo[] GetBuyInfo() => SBInfos.SelectMany(info => info.BuyInfo).ToArray();

        public virtual IShopSellInfo[] GetSellInfo() => SBInfos.Select(info => info.SellInfo).ToArray();

        public virtual bool GetGender() => false;

        public virtual bool CheckVendorAccess(Mobile from) => true;

        public virtual void InitBody()
        {
            InitStats(100, 100, 25);
            Female = GetGender();
            Body = Female ? 401 : 400;
            Name = "a shopkeeper";
        }

        public virtual void InitOutfit()
        {
            AddItem(new Shirt());
            AddItem(new LongPants());
            AddItem(new Shoes());
        }

        public override void AddCustomContextEntries(Mobile from, List<ContextMenuEntry> list)
        {
            if (from.Alive && IsActiveSeller)
            {
                list.Add(new CallbackEntry(6103, 8, VendorBuy));
            }

            if (from.Alive && IsActiveBuyer)
            {
                list.Add(new CallbackEntry(6104, 8, VendorSell));
            }
        }

        public override void OnSpeech(SpeechEventArgs e)
        {
            if (!e.Handled && Insensitive.Contains(e.Speech, "vendor buy"))
            {
                e.Handled = true;
                VendorBuy(e.Mobile);
            }
            else if (!e.Handled && Insensitive.Contains(e.Speech, "vendor sell"))
            {
                e.Handled = true;
                VendorSell(e.Mobile);
            }
        }

        private List<GenericBuyInfo> Stock() => GetBuyInfo().Where(goods => goods.Amount > 0).ToList();

        private int PriceFor(Item item)
        {
            SBInfo buyer = SBInfos.Find(info => info.SellInfo != null && info.SellInfo.IsSellable(item));

            return buyer == null || !item.Movable || item.Items.Count > 0 ? 0 : buyer.SellInfo.GetSellPriceFor(item);
        }

        public virtual void VendorBuy(Mobile from)
        {
            if (!IsActiveSeller || !from.CheckAlive() || !CheckVendorAccess(from))
            {
                return;
            }

            List<GenericBuyInfo> stock = Stock();
            ContentList content = new ContentList(stock.Count);

            for (int i = stock.Count - 1; i >= 0; i--)
            {
                content.Add(stock[i].Serial, stock[i].ItemID, stock[i].Amount, Point2D.Zero, Serial, stock[i].Hue);
            }

            from.Send(content);
            from.Send(new PriceList(this, stock));
            from.Send(new OpenContainer(Serial, ShopGump));
            SayTo(from, 500186);
        }

        public virtual void VendorSell(Mobile from)
        {
            if (!IsActiveBuyer || from.Backpack == null || !from.CheckAlive() || !CheckVendorAccess(from))
            {
                return;
            }

            List<Item> wanted = from.Backpack.FindItemsByType<Item>().FindAll(item => PriceFor(item) > 0);

            if (wanted.Count == 0)
            {
                Say(true, "You have nothing I would be interested in.");
            }
            else
            {
                from.Send(new OfferList(this, wanted));
            }
        }

        public virtual bool OnBuyItems(Mobile buyer, List<BuyItemResponse> list)
        {
            Dictionary<GenericBuyInfo, int> amounts = new Dictionary<GenericBuyInfo, int>();
            int cost = 0;

            foreach (GenericBuyInfo goods in Stock())
            {
                BuyItemResponse order = list.Find(each => each.Serial == goods.Serial && each.Amount > 0);

                if (order != null)
                {
                    amounts[goods] = Math.Min(order.Amount, goods.Amount);
                    cost += amounts[goods] * goods.Price;
                }
            }

            if (buyer.Backpack == null || !buyer.Backpack.ConsumeTotal(typeof(Gold), cost))
            {
                SayTo(buyer, 500192);
                return false;
            }

            foreach (KeyValuePair<GenericBuyInfo, int> bought in amounts)
            {
                Deliver(buyer, bought.Key, bought.Value);
            }

            buyer.PlaySound(0x32);
            SayTo(buyer, "The total of thy purchase is {0} gold.  My thanks for the patronage.", cost);
            return true;
        }

        private static void Deliver(Mobile buyer, GenericBuyInfo goods, int amount)
        {
            goods.Amount -= amount;

            while (amount > 0)
            {
                IEntity made = goods.GetEntity();
                Item item = made as Item;
                int share = item != null && item.Stackable ? amount : 1;

                amount -= share;
                (made as Mobile)?.MoveToWorld(buyer.Location, buyer.Map);
                (made as BaseCreature)?.SetControlMaster(buyer);

                if (item != null)
                {
                    item.Amount = share;
                    buyer.AddToBackpack(item);
                }
            }
        }

        public virtual bool OnSellItems(Mobile seller, List<SellItemResponse> list)
        {
            int gold = 0;

            foreach (SellItemResponse order in list)
            {
                Item item = order.Item;

                if (item != null && item.RootParent == seller && order.Amount > 0 && PriceFor(item) > 0)
                {
                    int amount = Math.Min(order.Amount, item.Amount);

                    gold += amount * PriceFor(item);
                    item.Consume(amount);
                }
            }

            if (gold > 0)
            {
                seller.AddToBackpack(new Gold(gold));
                seller.PlaySound(0x37);
            }

            return true;
        }

        private sealed class PriceList : Packet
        {
            public PriceList(BaseVendor vendor, List<GenericBuyInfo> stock) : base(0x74)
            {
                m_Stream.Write(vendor.Serial.Value);
                m_Stream.Write((byte)stock.Count);

                foreach (GenericBuyInfo goods in stock)
                {
                    m_Stream.Write(goods.Price);
                    m_Stream.WriteShortAscii(goods.Name);
                }
            }
        }

        private sealed class OfferList : Packet
        {
            public OfferList(BaseVendor vendor, List<Item> wanted) : base(0x9E)
            {
                m_Stream.Write(vendor.Serial.Value);
                m_Stream.Write((short)wanted.Count);

                foreach (Item item in wanted)
                {
                    m_Stream.Write(item.Serial.Value);
                    m_Stream.Write((short)item.ItemID);
                    m_Stream.Write((short)item.Hue);
                    m_Stream.Write((short)item.Amount);
                    m_Stream.Write((short)vendor.PriceFor(item));
                    m_Stream.Fill(1); // the name's length has two bytes
                    m_Stream.WriteShortAscii(item.Name ?? item.LabelNumber.ToString());
                }
            }
        }
    }
}
