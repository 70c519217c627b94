import { expect, test } from 'vitest';
import { encodeFiles } from './packFiles';

const chosen = (path: string, text: string) => ({ path, file: new File([text], path) });

test('in a folder only scripts and archives are read', async () => {
  const files = [chosen('Pets/A.CS', 'a'), chosen('Pets/art.bmp', 'b'), chosen('download', 'c'), chosen('B.cs', '')];
  expect((await encodeFiles(files)).map(({ data }) => data)).toEqual(['YQ==', undefined, 'Yw==', '']);
});

test('a pack past the limit is refused before it is read', async () => {
  const large = { path: 'pack.zip', file: { size: 65 << 20 } as File };
  await expect(encodeFiles([large])).rejects.toThrow('limit of 64 MB');
});
