export function OpenInEditor(_: { file: string; line?: number }) { return null; }
