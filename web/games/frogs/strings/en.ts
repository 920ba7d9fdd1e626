export default {
  refusals: {},
  reasons: {},
  bots: {},
  moveExample: '',
};
