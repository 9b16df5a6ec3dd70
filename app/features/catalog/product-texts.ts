import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'

interface Story {
  capacity: MessageDescriptor
  /** The product page's heading, worded as people search. */
  headline: MessageDescriptor
  description: MessageDescriptor
}

export const PRODUCT_STORIES: Record<string, Story> = {
  Bullcup30: {
    capacity: msg`30 cl half-pint`,
    headline: msg`BC30: reusable 30 cl half-pint cup`,
    description: msg`The smallest of the five, for a half-pint, a glass of wine or a tasting. It comes 500 to the box, so one box goes a long way.`,
  },
  Bullcup35: {
    capacity: msg`35 cl`,
    headline: msg`BC35 Mix Cup: reusable 35 cl cup`,
    description: msg`A slim cup for mixed drinks and soft drinks. It takes the contents of a 33 cl can.`,
  },
  Bullcup45: {
    capacity: msg`45 cl`,
    headline: msg`BC45 Combo Cup: reusable 45 cl cup`,
    description: msg`The middle size, for a bar that wants one cup for everything: a beer, or a long drink with plenty of ice.`,
  },
  Bullcup55: {
    capacity: msg`55 cl`,
    headline: msg`BC55 Pint Cup: reusable 55 cl cup`,
    description: msg`The beer cup for stadiums and festivals. It takes half a litre with its head, and gives your design a tall canvas.`,
  },
  Bullcup90: {
    capacity: msg`90 cl`,
    headline: msg`BC90 Maxi Cup: reusable 90 cl cup`,
    description: msg`The largest of the five, for big servings and fewer trips to the bar. Your design is seen from across the field.`,
  },
  Holder: {
    capacity: msg`Cup holder kit`,
    headline: msg`Holder: cup holder kit`,
    description: msg`Keeps a cup with its owner and leaves both hands free. To choose a clip, a cord or a lanyard, add holders while you customise a cup.`,
  },
}
