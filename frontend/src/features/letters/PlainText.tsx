import { memo } from 'react'
import { OutsideLink } from '@/features/web/OutsideLink'
import classes from './letters.module.css'
import { splitLinks } from './links'

/** A mail's text as it was written. Nothing in it is markup, and nothing is loaded. */
export const PlainText = memo(function PlainText({ text }: { text: string }) {
  return (
    <div className={classes.text} dir="auto">
      {splitLinks(text).map((piece, index) =>
        piece.href ? (
          <bdi key={index} dir="ltr">
            <OutsideLink address={piece.href} underline="always">
              {piece.href}
            </OutsideLink>
          </bdi>
        ) : (
          piece.text
        ),
      )}
    </div>
  )
})
