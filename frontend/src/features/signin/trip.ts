/** Leaves for the identity provider. The tab remembers where it was, and where a sign-in should lead. */
export function leaveFor(url: string, next = '/') {
  sessionStorage.setItem('signOnFrom', location.pathname + location.search)
  sessionStorage.setItem('signOnNext', next)
  location.assign(url)
}

export const tripStart = () => sessionStorage.getItem('signOnFrom') ?? '/sign-in'
export const tripGoal = () => sessionStorage.getItem('signOnNext') ?? '/'
