/** Starts each figure with steps, and each reference, that has not been started yet. `integrations/build` writes its code. */
export default function startSteps(): void;
