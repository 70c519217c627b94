import { useEffect, type ComponentType } from 'react';
import { create } from 'zustand';
import { ErrorState, Loading } from './states';

/**
 * A component whose code is loaded when it is first shown.
 * React.lazy would do, but Suspense holds content back for 300 ms once its fallback has been on screen.
 */
export function deferred<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  const useLoaded = create<{ Component?: ComponentType<Props>; failed?: boolean }>(() => ({}));
  return function Deferred(props: Props) {
    const { Component, failed } = useLoaded();
    useEffect(() => {
      load().then(
        ({ default: Component }) => useLoaded.setState({ Component }),
        () => useLoaded.setState({ failed: true }),
      );
    }, []);
    if (Component) return <Component {...props} />;
    return failed ? <ErrorState error="This view could not be loaded. Is asw still running?" retry={() => window.location.reload()} /> : <Loading />;
  };
}

/** Names the components of one module, which is loaded when the first of them is shown. */
export function lazyParts<Name extends string>(load: () => Promise<Record<Name, ComponentType>>) {
  return (name: Name) => deferred(async () => ({ default: (await load())[name] }));
}
