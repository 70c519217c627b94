import { useEffect, type ComponentType } from 'react';
import { create } from 'zustand';
import { ErrorState, Loading } from './states';

/**
 * A component whose code is loaded when it is first shown.
 * React.lazy would do, but Suspense holds content back for 300 ms once its fallback has been on screen.
 */
export function lazyComponent<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  const useLoaded = create<{ Component?: ComponentType<Props>; failed?: boolean }>(() => ({}));
  return function Lazy(props: Props) {
    const { Component, failed } = useLoaded();
    useEffect(() => {
      load().then(
        ({ default: Component }) => useLoaded.setState({ Component }),
        () => useLoaded.setState({ failed: true }),
      );
    }, []);
    if (Component) return <Component {...props} />;
    return failed ? (
      <ErrorState error="This view could not be loaded. Is asw still running?" retry={() => window.location.reload()} />
    ) : (
      <Loading />
    );
  };
}

/** Returns a factory of lazy components that share one module, loaded when the first of them is shown. */
export function lazyParts<Name extends string>(load: () => Promise<Record<Name, ComponentType>>) {
  return (name: Name) => lazyComponent(async () => ({ default: (await load())[name] }));
}
