using System;
using System.Collections.Generic;
using Server.ContextMenus;
using Server.Items;

namespace Server
{
    // What a mobile does, and the hooks that scripts override.
    public partial class Mobile
    {
        public virtual void Serialize(GenericWriter writer) => BuiltInFields.Write(writer, this);

        public virtual void Deserialize(GenericReader reader) => BuiltInFields.Read(reader, this);

        public bool IsPlayer() => AccessLevel <= AccessLevel.VIP;

        public bool IsStaff() => AccessLevel >= AccessLevel.Counselor;

        public void InitStats(int str, int dex, int intel)
        {
            RawStr = str;
            RawDex = dex;
            RawInt = intel;
            Hits = HitsMax;
            Stam = StamMax;
            Mana = ManaMax;
        }

        public StatMod GetStatMod(string name) => StatMods.Find(mod => mod.Name == name);

        public bool RemoveStatMod(string name) => StatMods.Remove(GetStatMod(name));

        public void AddStatMod(StatMod mod)
        {
            RemoveStatMod(mod.Name);
            StatMods.Add(mod);
        }

        public int GetStatOffset(StatType type)
        {
            int offset = 0;

            foreach (StatMod mod in StatMods)
            {
                offset += (mod.Type & type) != 0 ? mod.Offset : 0;
            }

            return offset;
        }

        public virtual int GetResistance(ResistanceType type) => 0;

        public bool CheckSkill(SkillName skill, double chance) => chance >= Utility.RandomDouble();

        public bool CheckSkill(SkillName skill, double minSkill, double maxSkill) =>
            CheckSkill(skill, (Skills[skill].Value - minSkill) / (maxSkill - minSkill));

        public bool CheckTargetSkill(SkillName skill, object target, double minSkill, double maxSkill) =>
            CheckSkill(skill, minSkill, maxSkill);

        public bool CanBeginAction(object toLock) => !m_Actions.Contains(toLock);

        public void EndAction(object toLock) => m_Actions.Remove(toLock);

        public bool BeginAction(object toLock)
        {
            bool free = CanBeginAction(toLock);

            if (free)
            {
                m_Actions.Add(toLock);
            }

            return free;
        }

        public Item FindItemOnLayer(Layer layer) => Items.Find(item => item.Layer == layer);

        public BankBox FindBankNoCreate() => FindItemOnLayer(Layer.Bank) as BankBox;

        public void AddItem(Item item) => item?.JoinParent(this, Items);

        public bool PlaceInBackpack(Item item) => Backpack != null && Backpack.TryDropItem(this, item, false);

        public void RemoveItem(Item item)
        {
            if (item != null && item.Parent == this)
            {
                item.LeaveParent();
            }
        }

        public virtual bool EquipItem(Item item)
        {
            bool worn = item != null && item.CanEquip(this) && item.OnEquip(this);

            if (worn)
            {
                AddItem(item);
            }

            return worn;
        }

        public bool AddToBackpack(Item item)
        {
            bool placed = PlaceInBackpack(item);

            if (!placed)
            {
                item.MoveToWorld(Location, Map);
            }

            return placed;
        }

        public virtual void MoveToWorld(Point3D newLocation, Map map)
        {
            Location = newLocation;
            Map = map;
        }

        public void Internalize()
        {
            Map = Map.Internal;
        }

        public bool InRange(IPoint2D p, int range) => Utility.InRange(Location, p, range);

        public bool InLOS(object target) => true;

        public virtual bool CanSee(object o) =>
            IsStaff() || !(o is Mobile && o != this && ((Mobile)o).Hidden) && !(o is Item && !((Item)o).Visible);

        public double GetDistanceToSqrt(IPoint2D p) => Math.Sqrt((X - p.X) * (X - p.X) + (Y - p.Y) * (Y - p.Y));

        public IPooledEnumerable<Mobile> GetMobilesInRange(int range) =>
            new Nearby<Mobile>(World.Mobiles.Values, Map, Location, range);

        public IPooledEnumerable<Item> GetItemsInRange(int range) =>
            new Nearby<Item>(World.Items.Values, Map, Location, range);

        public bool CheckAlive(bool message = true)
        {
            if (!Alive && message)
            {
                SendLocalizedMessage(1019048);
            }

            return Alive;
        }

        public virtual void RevealingAction()
        {
            Hidden = false;
        }

        public void Freeze(TimeSpan duration)
        {
            Frozen = true;
            Timer.DelayCall(duration, () => Frozen = false);
        }

        public void Paralyze(TimeSpan duration)
        {
            Paralyzed = true;
            Timer.DelayCall(duration, () => Paralyzed = false);
        }

        public void ApplyPoison(Mobile from, Poison poison)
        {
            Poison = poison;
        }

        public bool CurePoison(Mobile from)
        {
            Poison = null;
            return true;
        }

        public void Heal(int amount, Mobile from = null)
        {
            Hits += amount;
        }

        public virtual bool CanBeHarmful(IDamageable target, bool message = true) =>
            target != null && target.Alive && Alive;

        public virtual bool CanBeBeneficial(Mobile target, bool message = true) =>
            target != null && target.Alive && Alive;

        public virtual bool HarmfulCheck(IDamageable target) => CanBeHarmful(target);

        public virtual void DoHarmful(IDamageable target, bool indirect = false) { }

        public virtual void DoBeneficial(Mobile target) { }

        public virtual void AggressiveAction(Mobile aggressor, bool criminal) { }

        public virtual int Damage(int amount, Mobile from = null)
        {
            bool fatal = amount > Hits;

            OnDamage(amount, from, fatal);
            Hits -= amount;

            if (fatal)
            {
                LastKiller = from;
                Kill();
            }

            return amount;
        }

        public virtual void Kill()
        {
            if (!Alive || Blessed || !OnBeforeDeath())
            {
                return;
            }

            Hits = 0;
            Corpse = LeaveCorpse();
            PlaySound(GetDeathSound());
            OnDeath(Corpse);

            if (Player)
            {
                Body = Female ? 403 : 402;
                EventSink.InvokePlayerDeath(new PlayerDeathEventArgs(this, LastKiller, Corpse));
            }
            else
            {
                Delete();
            }
        }

        protected virtual Container NewCorpse() => new Container(0x2006);

        // The corpse gets all that can be moved and is not blessed.
        private Container LeaveCorpse()
        {
            Container corpse = NewCorpse();
            List<Item> belongings = Items.FindAll(item => item.Layer != Layer.Backpack && item.Layer < Layer.Mount);

            belongings.AddRange(Backpack?.Items ?? new List<Item>());

            foreach (Item item in belongings)
            {
                if (item.Movable && item.LootType != LootType.Blessed && item.LootType != LootType.Newbied)
                {
                    corpse.DropItem(item);
                }
            }

            corpse.MoveToWorld(Location, Map);
            return corpse;
        }

        public virtual void Resurrect()
        {
            if (Alive)
            {
                return;
            }

            Body = Female ? Race.FemaleBody : Race.MaleBody;
            Hits = 10;
        }

        public virtual void Delete()
        {
            if (Deleted)
            {
                return;
            }

            OnDelete();

            foreach (Item item in Items.ToArray())
            {
                item.Delete();
            }

            Deleted = true;
            Internalize();
            World.Mobiles.Remove(Serial);
            OnAfterDelete();
        }

        public virtual int GetAngerSound() => SoundAt(0);

        public virtual int GetIdleSound() => SoundAt(1);

        public virtual int GetAttackSound() => SoundAt(2);

        public virtual int GetHurtSound() => SoundAt(3);

        public virtual int GetDeathSound() => SoundAt(4);

        private int SoundAt(int offset) => BaseSoundID == 0 ? -1 : BaseSoundID + offset;

        public void InvalidateProperties() { }

        public virtual void GetProperties(ObjectPropertyList list) => AddNameProperties(list);

        public virtual void AddNameProperties(ObjectPropertyList list) =>
            list.Add(1050045, " \t{0}\t {1}", Name, ClickTitle ? Title : "");

        public virtual void GetContextMenuEntries(Mobile from, List<ContextMenuEntry> list)
        {
            if (Body.IsHuman)
            {
                list.Add(new CallbackEntry(6123, ViewRange, DisplayPaperdollTo));
            }

            if (from == this && Backpack != null)
            {
                list.Add(new CallbackEntry(6145, -1, m => m.Use(Backpack)));
            }
        }

        public virtual void DisplayPaperdollTo(Mobile to) => to.Send(new Network.OpenPaperdoll(this));

        public virtual void OnDoubleClick(Mobile from) => OfferPaperdoll(from);

        public virtual void OnDoubleClickDead(Mobile from) => OfferPaperdoll(from);

        private void OfferPaperdoll(Mobile from)
        {
            if (Body.IsHuman)
            {
                DisplayPaperdollTo(from);
            }
        }

        public virtual void OnSingleClick(Mobile from) =>
            PrivateOverheadMessage(Network.MessageType.Label, SystemHue, true, Name, from.NetState);

        public virtual bool OnDragDrop(Mobile from, Item dropped) =>
            from == this && Backpack != null && dropped.DropToItem(from, Backpack, new Point3D(-1, -1, 0));

        public virtual bool HandlesOnSpeech(Mobile from) => false;

        public virtual void OnSpeech(SpeechEventArgs e) { }

        public virtual void OnMovement(Mobile m, Point3D oldLocation) { }

        public virtual void OnCombatantChange() { }

        public virtual void OnDamage(int amount, Mobile from, bool willKill) { }

        public virtual bool OnBeforeDeath() => true;

        public virtual void OnDeath(Container c) { }

        public virtual void OnAfterSpawn() { }

        public virtual void OnDelete() { }

        public virtual void OnAfterDelete() { }

        public override string ToString() => "0x" + Serial.Value.ToString("X") + " \"" + Name + "\"";
    }
}
