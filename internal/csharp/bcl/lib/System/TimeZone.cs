namespace System
{
    public sealed class TimeZoneInfo
    {
        TimeZoneInfo() { }

        public static TimeZoneInfo Utc { get; } = new TimeZoneInfo();
        public static TimeZoneInfo Local { get; } = new TimeZoneInfo();
        public string Id => "UTC";
        public string DisplayName => Id;
        public string StandardName => Id;
        public string DaylightName => Id;
        public TimeSpan BaseUtcOffset => TimeSpan.Zero;

        public TimeSpan GetUtcOffset(DateTime dateTime) => TimeSpan.Zero;

        public bool IsDaylightSavingTime(DateTime dateTime) => false;

        public static DateTime ConvertTimeToUtc(DateTime dateTime) => dateTime.ToUniversalTime();

        public static DateTime ConvertTimeFromUtc(DateTime dateTime, TimeZoneInfo destinationTimeZone) =>
            destinationTimeZone == Utc ? dateTime.ToUniversalTime() : dateTime.ToLocalTime();
    }

    public sealed class TimeZone
    {
        public static TimeZone CurrentTimeZone { get; } = new TimeZone();
        public string StandardName => "UTC";

        public TimeSpan GetUtcOffset(DateTime time) => TimeSpan.Zero;

        public bool IsDaylightSavingTime(DateTime time) => false;
    }
}
