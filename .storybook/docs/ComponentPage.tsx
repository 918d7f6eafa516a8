import { Description, DocsContext, Heading, Title } from '@storybook/addon-docs/blocks';
import { Fragment, use, type ReactElement } from 'react';
import { Demo } from './Demo';
import { StoryFrame } from './StoryFrame';

/** Every component's docs page: what it is for, a live demo, and its grids of states. */
export default function ComponentPage(): ReactElement {
  const context = use(DocsContext);
  const stories = context.componentStories();
  const [first, ...others] = stories.filter(({ parameters }) => !parameters.Grid);
  const { language, motion } = context.getStoryContext(context.storyById()).globals;
  return (
    <>
      <Title />
      <Description of="meta" />
      {first && (
        <Demo key={first.id + language} stories={[first, ...others]} language={language} motion={motion} />
      )}
      {stories
        .filter(({ parameters }) => parameters.Grid)
        .map(({ id, name }) => (
          <Fragment key={id + motion}>
            <Heading>{name}</Heading>
            <StoryFrame storyId={id} title={name} globals={`motion:${motion}`} />
          </Fragment>
        ))}
    </>
  );
}
