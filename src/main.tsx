import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { surviveTranslation } from './ui/surviveTranslation';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root.');

surviveTranslation(root);
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
