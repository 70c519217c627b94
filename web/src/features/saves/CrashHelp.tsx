export function CrashHelp() {
  return (
    <div className="pad stack">
      <h2>Where to find a log</h2>
      <p className="soft">
        When the server crashes, it writes <code>Crash DATE.log</code> in its own folder.
      </p>
      <p className="soft">When the world does not load, copy what the console says.</p>
    </div>
  );
}
