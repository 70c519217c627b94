export const craftsPath = '/crafts';
export const sourcesPath = '/sources';
