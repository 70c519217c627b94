import { QueryClient } from '@tanstack/react-query';
import createClient from 'openapi-fetch';
import { serverRoot } from './embedding';
import type { components, paths } from './schema';

export type Schemas = components['schemas'];

/** The workbench's API, typed from its OpenAPI document. */
export const api = createClient<paths>({ baseUrl: serverRoot });

/** Cached responses stay valid until the server reports a change. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { staleTime: Infinity, gcTime: 60_000, retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

/** A request that the server refused, with its reason. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

function reason(body: unknown, response: Response): string {
  if (typeof body === 'string' && body !== '') return body;
  const problem = (body ?? {}) as { detail?: string; errors?: { message?: string }[] };
  const parts = [problem.detail, ...(problem.errors ?? []).map((cause) => cause.message)].filter(Boolean);
  return parts.join(': ') || `${response.status} ${response.statusText}`;
}

/** Returns the response's body. It throws an ApiError for an error status or a failed connection. */
export async function unwrap<T>(request: Promise<{ data?: T; error?: unknown; response: Response }>): Promise<T> {
  const { data, error, response } = await request.catch((cause: unknown) => {
    throw cause instanceof TypeError ? new ApiError('The workbench does not answer. Is asw still running?', 0) : cause;
  });
  if (!response.ok) throw new ApiError(reason(error, response), response.status);
  return data as T;
}
