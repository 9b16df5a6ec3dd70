import { Trans } from '@lingui/react/macro'
import { Component, type ReactNode } from 'react'
import { Button } from '#ui/button.tsx'
import { EmptyState } from '#ui/empty-state.tsx'

interface Props {
  /** Puts the message where the failed part would have been seen. */
  frame?(message: ReactNode): ReactNode
  children: ReactNode
}

/** Catches a part that failed to download or to render, so that the rest of the app stays usable. */
export class FailureBoundary extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true }
  }

  private readonly tryAgain = (): void => this.setState({ hasFailed: false })

  override componentDidMount(): void {
    addEventListener('online', this.tryAgain)
  }

  override componentWillUnmount(): void {
    removeEventListener('online', this.tryAgain)
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children
    const message = (
      <div role="alert">
        <EmptyState
          title={<Trans>This part of the shop did not load</Trans>}
          action={
            <Button look="brand" onClick={() => location.reload()} autoFocus>
              <Trans>Reload</Trans>
            </Button>
          }
        >
          <Trans>Check your connection and reload. What is saved on this device stays saved.</Trans>
        </EmptyState>
      </div>
    )
    return this.props.frame?.(message) ?? message
  }
}
