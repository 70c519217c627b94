#if ServUO && NEWTIMERS && !DEBUG
public class BuiltWithReleaseSymbols { }
#endif
