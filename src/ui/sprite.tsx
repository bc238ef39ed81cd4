import type { JSX } from 'solid-js';
import { art } from './art';

/** One frame of a sheet of poses. All come in one file, so a change of pose never waits. */
export function Sprite<Pose extends string>(props: {
  sheet: string;
  poses: readonly Pose[];
  pose: Pose;
}): JSX.Element {
  const offset = (): number => (100 * props.poses.indexOf(props.pose)) / (props.poses.length - 1);
  return (
    <img
      class="sprite"
      src={art(props.sheet)}
      alt=""
      draggable={false}
      style={{ 'object-position': `${offset()}% 0` }}
    />
  );
}
