import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import './styles/theme.css';
import './styles/controls.css';
import './styles/content.css';
import { queryClient } from './kit/api';
import { serverRoot } from './kit/embedding';
import { connectEvents } from './kit/events';
import { registerFeatures, type Feature } from './kit/feature';
import { App } from './shell/App';
import { guardDoubleClicks } from './shell/doubleClicks';

// The server has exchanged the token for a cookie, so it can leave the address bar.
window.history.replaceState(window.history.state, '', `${serverRoot}/${window.location.hash}`);

const features = import.meta.glob<Feature>('./features/*/index.tsx', { eager: true, import: 'default' });
registerFeatures(Object.values(features));
connectEvents();
guardDoubleClicks();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>,
  );
}
