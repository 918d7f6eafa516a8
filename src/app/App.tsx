import { Suspense, type ReactElement } from 'react';
import { BrowserRouter, Link, Route, Routes } from 'react-router';
import { ArcadeContext } from '../features/manifest';
import { useDocumentPreferences } from '../ui/useDocumentPreferences';
import { arcade, manifests } from './manifests';

export function App(): ReactElement {
  useDocumentPreferences();
  return (
    <ArcadeContext value={arcade}>
      <BrowserRouter basename={import.meta.env.BASE_URL}>
        <Suspense>
          <Routes>
            <Route
              path="/"
              element={
                <main>
                  <h1>Catch Arcade</h1>
                  {arcade.games.map(({ path, texts }) => (
                    <Link key={path} to={path}>
                      {texts.en.name}
                    </Link>
                  ))}
                </main>
              }
            />
            {manifests
              .flatMap(({ routes }) => routes ?? [])
              .map(({ path, Page }) => (
                <Route key={path} path={path} element={<Page />} />
              ))}
          </Routes>
        </Suspense>
        <Suspense>{manifests.map(({ Overlay }, index) => Overlay && <Overlay key={index} />)}</Suspense>
      </BrowserRouter>
    </ArcadeContext>
  );
}
