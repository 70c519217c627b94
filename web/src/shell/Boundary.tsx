import { Component, type ReactNode } from 'react';
import { ErrorState } from '@/kit';

interface Props {
  /** The error is cleared when this changes. */
  resetKey: string;
  children: ReactNode;
}

interface State {
  resetKey?: string;
  error?: unknown;
}

/** An error boundary, so that one pane's failure leaves the others working. */
export class Boundary extends Component<Props, State> {
  state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { error };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State | null {
    return resetKey === state.resetKey ? null : { resetKey, error: undefined };
  }

  render() {
    if (this.state.error) return <ErrorState error={this.state.error} retry={() => window.location.reload()} />;
    return this.props.children;
  }
}
