import { randomUUID } from 'node:crypto'
import { expect } from '@playwright/test'

export const password = 'a long enough password'

/** Calls the API as one person, and keeps the session that it is given. */
export function person(url) {
  const self = {
    cookie: '',
    async call(query, variables) {
      const headers = { 'Content-Type': 'application/json', Origin: url, Cookie: self.cookie }
      const response = await fetch(`${url}/graphql`, {
        method: 'POST',
        headers,
        body: JSON.stringify({ query, variables }),
      })
      self.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? self.cookie
      const { data, errors } = await response.json()
      expect(errors).toBeUndefined()
      return Object.values(data)[0]
    },
    send: (field, type, input, selection = 'id') =>
      self.call(`mutation($input: ${type}!) { ${field}(input: $input) { ${selection} } }`, { input }),
    async signIn(context) {
      const [, name, value] = self.cookie.match(/^([^=]+)=(.*)$/)
      await context.addCookies([{ name, value, url }])
    },
  }
  return self
}

export async function setUp(server) {
  const operator = person(server.url)
  const token = new URL(await server.setUpLink()).searchParams.get('token')
  await operator.send('setUp', 'SetUpInput', {
    token,
    company: 'Holding',
    name: 'Olga Operator',
    email: 'olga@example.org',
    password,
  })
  return operator
}

export const connectModel = (operator, model) =>
  operator.send('saveModel', 'ModelInput', {
    protocol: 'OPENAI_CHAT',
    name: 'scripted',
    baseUrl: model.url,
    inputPrice: '2',
    outputPrice: '10',
  })

/** A brand of its own for one test, with Kim as its administrator. */
export async function foundCompany(url, operator, model) {
  const { id: brandId } = await operator.call('mutation { createBrand(name: "Northwind") { id } }')
  const roles = await operator.call('query($brandId: ID) { roles(brandId: $brandId) { id key } }', { brandId })
  const roleId = (key) => roles.find((role) => role.key === key).id

  async function join(name, role) {
    const email = `${randomUUID().slice(0, 8)}@example.org`
    const { token } = await operator.send(
      'invitePerson',
      'InvitePersonInput',
      { brandId, name, email, roleId: roleId(role) },
      'token',
    )
    const joined = person(url)
    const accept =
      'mutation($token: String!, $name: String, $password: String!) { acceptInvitation(token: $token, name: $name, password: $password) { id } }'
    return Object.assign(joined, { email }, await joined.call(accept, { token, name, password }))
  }

  const kim = await join('Kim Berger', 'admin')
  return {
    brandId,
    kim,
    join,
    roleId,
    hire: (name, more) =>
      kim.send(
        'hireMember',
        'HireMemberInput',
        { brandId, name, roleId: roleId('delivery'), ...more },
        'id account { id }',
      ),
    addTask: (title, more) => kim.send('createTask', 'CreateTaskInput', { brandId, title, ...more }),
    /** Gives a member a task with this script, and waits until its card is in `state`. */
    async assign(member, title, steps, state) {
      model.plays(title, steps)
      const task = await this.addTask(title, { assigneeId: member.account.id })
      const read = () => kim.call('query($id: ID!) { task(id: $id) { card { state } } }', task)
      await expect.poll(async () => (await read()).card?.state, { intervals: [100] }).toBe(state)
      return task
    },
  }
}
