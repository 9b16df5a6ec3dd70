/** Every answer under `/api` names the data folder's epoch in this header. A restore begins a new epoch. */
export const EPOCH_HEADER = 'Store-Epoch'
