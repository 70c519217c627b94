import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import './styles/theme.css';
import './styles/controls.css';
import './styles/content.css';
import { queryClient } from './kit/api';
import { connectEvents } from './kit/events';
import { registerFeatures, type Feature } from './kit/feature';
import { App } from './shell/App';
import { guardDoubleClicks } from './shell/doubleClicks';

registerFeatures(Object.values(import.meta.glob<Feature>('./features/*/index.tsx', { eager: true, import: 'default' })));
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
