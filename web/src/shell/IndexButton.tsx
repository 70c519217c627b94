import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { updateTask } from '@/kit/events';
import { api, count, Icon, queryClient, unwrap } from '@/kit';

/** How long the outcome is shown. */
const noticeMilliseconds = 4000;

/** Parses every script again. The server reports its progress on the event stream. */
export function IndexButton() {
  const { mutate, reset, data, isPending } = useMutation({
    mutationFn: () => unwrap(api.POST('/api/index', { params: { query: { force: true } } })),
    onSuccess: () => void queryClient.invalidateQueries(),
    onError: ({ message }) =>
      updateTask({ id: 0, label: 'Indexing', done: 0, total: 0, finished: true, error: message }),
  });
  useEffect(() => {
    const timer = data && setTimeout(reset, noticeMilliseconds);
    return () => clearTimeout(timer);
  }, [data, reset]);
  return (
    <>
      <span className="index-outcome" role="status">
        {data && `${count(data.files, 'file')}, ${count(data.errors.length, 'error')}`}
      </span>
      <button
        type="button"
        className="button"
        title="Read every script again"
        aria-busy={isPending}
        onClick={() => isPending || mutate()}
      >
        <Icon name="refresh" />
        Index
      </button>
    </>
  );
}
