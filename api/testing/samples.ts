export const SAMPLE_LINE = {
  productId: 2,
  quantity: 3,
  cupColor: 'Clear',
  inkColor: '485 C',
  holder: 'clip',
  holdersPerBox: 100,
}

/** Comes to €375.90. */
export const SAMPLE_ORDER = {
  name: 'Sample Buyer',
  email: 'buyer@example.org',
  businessName: 'Sample Festival',
  vatNumber: '',
  address: '1 Sample Street',
  phone: '+34 600 000 000',
  country: 'Spain',
  city: 'Valencia',
  postcode: '46001',
  items: [SAMPLE_LINE],
}

export const SAMPLE_MESSAGE = {
  name: 'Sample Sender',
  email: 'sender@example.org',
  company: 'Sample Hotel',
  country: 'France',
  message: 'A sample question about cups.',
}
