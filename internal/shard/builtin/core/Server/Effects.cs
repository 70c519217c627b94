namespace Server
{
    public enum EffectLayer
    {
        Head = 0,
        RightHand = 1,
        LeftHand = 2,
        Waist = 3,
        LeftFoot = 4,
        RightFoot = 5,
        CenterFeet = 7,
    }

    // Sounds are sent, and sights are not.
    public static class Effects
    {
        public static void PlaySound(IPoint3D p, Map map, int soundID)
        {
            foreach (Network.NetState state in Network.NetState.Instances)
            {
                if (state.Mobile != null && state.Mobile.Map == map && state.Mobile.InRange(p, Mobile.ViewRange))
                {
                    state.Mobile.SendSound(soundID, p);
                }
            }
        }

        public static void SendBoltEffect(IEntity e, bool sound = true, int hue = 0) { }

        public static void SendLocationEffect(IPoint3D p, Map map, int itemID, int duration, int speed = 10) { }

        public static void SendLocationEffect(IPoint3D p, Map map, int itemID, int duration, int hue, int renderMode)
        {
        }

        public static void SendLocationEffect(
            IPoint3D p, Map map, int itemID, int duration, int speed, int hue, int renderMode)
        {
        }

        public static void SendLocationParticles(
            IEntity e, int itemID, int speed, int duration, int effect, int unknown = 0)
        {
        }

        public static void SendLocationParticles(
            IEntity e, int itemID, int speed, int duration, int hue, int renderMode, int effect, int unknown)
        {
        }

        public static void SendTargetEffect(IEntity target, int itemID, int duration) { }

        public static void SendTargetParticles(
            IEntity target, int itemID, int speed, int duration, int effect, EffectLayer layer)
        {
        }

        public static void SendTargetParticles(
            IEntity target,
            int itemID,
            int speed,
            int duration,
            int hue,
            int renderMode,
            int effect,
            EffectLayer layer,
            int unknown)
        {
        }

        public static void SendMovingEffect(
            IEntity from,
            IEntity to,
            int itemID,
            int speed,
            int duration,
            bool fixedDirection,
            bool explodes,
            int hue = 0,
            int renderMode = 0)
        {
        }
    }
}
